import { fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import path from "node:path";
import { message } from "@/messages/message";
import { packageRoot } from "@/server/platform/paths";
import type { LabAnswer, LabMessage, LabOrder } from "./task";

const HEAP_LIMIT = "--max-old-space-size=384";

export interface LabProcess {
  /** An error if the process ends without one. It never rejects. */
  readonly result: Promise<LabAnswer>;
  progress(): number;
  stop(): void;
}

/** `priority` is the system's: 0 is the site's own, and 19 the lowest. Always call `stop` in the end. */
export function startProcess(order: LabOrder, priority: number): LabProcess {
  const child = import.meta.filename.endsWith(".ts")
    ? fork(path.join(import.meta.dirname, "lab-process.ts"), {
        cwd: packageRoot,
        execArgv: [HEAP_LIMIT, "--import", "tsx"],
      })
    : fork(path.join(packageRoot, "dist", "lab-process.js"), { execArgv: [HEAP_LIMIT] });
  let progress = 0;
  const result = new Promise<LabAnswer>((resolve) => {
    const stopped = (): void => resolve({ type: "error", message: message("lab:error.stopped") });
    child.on("error", stopped).on("close", stopped);
    child.on("message", (update: LabMessage) => {
      if ("result" in update) resolve(update.result);
      else progress = update.progress;
    });
  });
  // Only root may raise a priority, and the site itself may have been started with a low one.
  if (child.pid) setPriority(child.pid, Math.max(priority, getPriority()));
  child.send(order);
  return { result, progress: () => progress, stop: () => void child.kill() };
}
