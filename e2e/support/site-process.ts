import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { QUICK_START } from "../../test/support/node-flags";

const root = path.resolve(import.meta.dirname, "../..");
const COMMAND = [path.join(root, "bin/afterimage.js"), "serve"];
const STEERED = [
  "--import",
  pathToFileURL(path.join(root, "node_modules/tsx/dist/loader.mjs")).href,
  path.join(root, "e2e/support/steered-site.ts"),
];

/** Runs the built site as an operator would, in an empty folder and on a port that the system picks. */
export async function startSiteProcess(settings: Record<string, string>, steered = false) {
  const folder = await mkdtemp(path.join(tmpdir(), "afterimage-e2e-"));
  const child = spawn(process.execPath, [...QUICK_START, ...(steered ? STEERED : COMMAND)], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: "0", TSX_TSCONFIG_PATH: path.join(root, "tsconfig.json"), ...settings },
    stdio: ["ignore", "pipe", "inherit", ...(steered ? ["ipc" as const] : [])],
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
    async steer(name: string, input: unknown) {
      child.send({ name, input });
      return (await once(child, "message"))[0].result;
    },
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
