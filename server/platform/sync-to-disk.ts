import fs from "node:fs";
import path from "node:path";
import { codeOf } from "./errors";

// Windows can sync neither a folder nor a file that is open for reading only.
const cannotSync = (error: unknown): boolean => process.platform === "win32" && codeOf(error) === "EPERM";

export function syncDescriptor(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!cannotSync(error)) throw error;
  }
}

/** Syncs a file's contents, or a folder's list of names. */
export function syncPath(name: string): void {
  const descriptor = fs.openSync(name, fs.statSync(name).isDirectory() ? "r" : "r+");
  try {
    syncDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) syncPath(path.join(folder, name));
  syncPath(folder);
}
