import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import path from "node:path";
import { inject, onTestFinished, vi } from "vitest";
import { packageRoot } from "@/server/platform/paths";
import { makeScratchFolder, removeFolder } from "./folders";
import { QUICK_START } from "./node-flags";

export type Settings = Readonly<Record<string, string>>;

export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly output: { readonly stdout: string; readonly stderr: string };
  readonly ended: Promise<Ended>;
}

/** A folder that goes when the test ends. */
export function testFolder(): string {
  const folder = makeScratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function readyDataDir(name = "data"): string {
  const folder = path.join(testFolder(), name);
  cpSync(inject("templateDir") ?? "", folder, { recursive: true });
  return folder;
}

/** Starts the built command, away from the developer's own settings and `.env`. It cannot outlive the test. */
export function launch(args: readonly string[], settings: Settings = {}, cwd = testFolder()): Running {
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, TMPDIR: testFolder(), NODE_ENV: "production", ...settings } as const;
  const child = spawn(process.execPath, [...QUICK_START, path.join(packageRoot, "bin", "afterimage.js"), ...args], {
    cwd,
    env,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]): Ended => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, output, ended };
}

export function run(args: readonly string[], settings?: Settings, input: string | Buffer = ""): Promise<Ended> {
  const { child, ended } = launch(args, settings);
  child.stdin.end(input);
  return ended;
}

export async function startServing(settings: Settings): Promise<Running & { readonly url: string }> {
  const running = launch(["serve"], { PORT: "0", ...settings });
  const url = await vi.waitUntil(
    () => {
      if (running.child.exitCode !== null) throw new Error(`The site stopped: ${running.output.stderr}`);
      return /is ready at (\S+)\n/.exec(running.output.stdout)?.[1];
    },
    { timeout: 90_000 },
  );
  return { ...running, url };
}

export const userAdd = (name: string, email = `${name}@example.com`): string[] => [
  "user",
  "add",
  "--name",
  name,
  "--email",
  email,
];

export function accountFrom({ code, stdout, stderr }: Ended): { id: string; token: string } {
  if (code !== 0 || stderr !== "") throw new Error(`user add ended with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
