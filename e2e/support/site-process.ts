import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

const command = path.resolve(import.meta.dirname, "../../bin/afterimage.js");

/** Runs the built site as an operator would, in an empty folder and on a port that the system picks. */
export async function startSiteProcess(settings: Record<string, string>) {
  const folder = await mkdtemp(path.join(tmpdir(), "afterimage-e2e-"));
  const child = spawn(process.execPath, [command, "serve"], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: "0", ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const [, address] = /is ready at (\S+)\n/.exec(output) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The site did not start:\n${output}`)));
  });
  return {
    url,
    output: () => output,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
