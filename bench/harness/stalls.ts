import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { packageRoot } from "@/server/platform/paths";
import { scratchFolder } from "./clean-up";

export interface Stall {
  /** The longest time between two turns of the event loop in which the server was running. */
  readonly heldMs: number;
  /** The same by the clock, which includes waiting for a core. */
  readonly wallMs: number;
  readonly heapBytes: number;
}

export interface LoopProbe {
  /** What to start the server with. */
  readonly nodeOptions: readonly string[];
  /** The worst since the call before. */
  read(pid: number): Promise<Stall>;
}

export function createLoopProbe(): LoopProbe {
  const file = path.join(scratchFolder(), "stall.json");
  const probe = pathToFileURL(path.join(packageRoot, "bench", "harness", "loop-probe.js"));
  return {
    nodeOptions: ["--import", `${probe}?${new URLSearchParams({ file })}`],
    async read(pid) {
      // The probe notes a stall only at its next tick.
      await sleep(10);
      process.kill(pid, "SIGUSR2");
      while (!existsSync(file)) await sleep(5);
      const stall = JSON.parse(readFileSync(file, "utf8"));
      rmSync(file);
      return stall;
    },
  };
}
