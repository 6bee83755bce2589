// The scripts in this folder run before anything is installed, so they are plain JavaScript and use only Node.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..", "..");

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {(command: string, args: string[], env?: Record<string, string>) => boolean} */
export const succeeds = (command, args, env = {}) =>
  spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // On Windows npm is a batch file.
    shell: process.platform === "win32" && command === "npm",
  }).status === 0;

/**
 * Runs a script from node_modules, and stops here if it fails.
 * @type {(script: string, args: string[], env?: Record<string, string>) => void}
 */
export const runTool = (script, args, env) => {
  if (!succeeds(process.execPath, [path.join(root, "node_modules", script), ...args], env)) {
    fail(`${script.split("/")[0]} ${args[0]} failed; its output is above.`);
  }
};
