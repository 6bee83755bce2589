import { randomBytes } from "node:crypto";
import { constants, existsSync } from "node:fs";
import { access, link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { codeOf, SetupError } from "./errors";
import { syncPath } from "./sync-to-disk";
import { newId } from "./tokens";

/** Makes a folder below DATA_DIR that only this user can enter. */
export async function privateFolder(dataDir: string, name: string): Promise<string> {
  const folder = path.join(dataDir, name);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new SetupError(`Cannot write to ${folder} (${codeOf(error)}); set DATA_DIR to a folder that you own.`);
  }
  return folder;
}

async function createSecret(dataDir: string, file: string): Promise<void> {
  // A hard link appears whole or not at all, and never replaces: instances that start together agree on one secret.
  const draft = `${file}.${newId()}`;
  await writeFile(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
  try {
    await link(draft, file);
    syncPath(dataDir);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  } finally {
    await rm(draft);
  }
}

export async function loadOrCreateSecret(dataDir: string): Promise<string> {
  const file = path.join(await privateFolder(dataDir, "."), "secret");
  if (!existsSync(file)) await createSecret(dataDir, file);
  const secret = (await readFile(file, "utf8")).trim();
  if (secret === "") throw new SetupError(`The file ${file} is empty; delete it to get a new secret.`);
  return secret;
}
