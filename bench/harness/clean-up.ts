import { constants } from "node:os";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";

const steps: (() => void)[] = [];

/** Runs `step` however the benchmark ends, latest first. It cannot be asynchronous. */
export const atExit = (step: () => void): void => void steps.unshift(step);

process.on("exit", () => {
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      console.error("Could not clean up:", error);
    }
  }
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

export function scratchFolder(): string {
  const folder = makeScratchFolder();
  atExit(() => removeFolder(folder));
  return folder;
}
