import { spawn } from "node:child_process";
import { once } from "node:events";
import { atExit } from "./clean-up";

export interface ServerProcess {
  readonly pid: number;
  readonly url: string;
  stop(): Promise<void>;
}

const OUTPUT_KEPT = 4000;

/** Starts a server with these settings and no others, and waits for it to say where it is ready. */
export async function startProcess(
  command: string,
  args: readonly string[],
  cwd: string,
  settings: Readonly<Record<string, string | undefined>> = {},
): Promise<ServerProcess> {
  // In a group of its own, so that a signal reaches what npm starts too.
  const child = spawn(command, args, { cwd, env: { ...settings, NODE_ENV: "production" }, detached: true });
  await once(child, "spawn");
  const pid = child.pid as number;
  let [isRunning, isWanted, output] = [true, true, ""];
  atExit(() => isRunning && process.kill(-pid, "SIGKILL"));
  const closed = once(child, "close").then(() => {
    isRunning = false;
    if (isWanted) throw new Error(`${args.join(" ")} stopped:\n${output}`);
  });
  const url = await new Promise<string>((resolve) => {
    const read = (chunk: Buffer): void => {
      output = (output + chunk).slice(-OUTPUT_KEPT);
      const [, address] = /is ready at (\S+)\n/.exec(output) ?? [];
      if (address) resolve(address.replace("localhost", "127.0.0.1"));
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
  });
  return {
    pid,
    url,
    stop() {
      isWanted = false;
      process.kill(-pid, "SIGTERM");
      return closed;
    },
  };
}
