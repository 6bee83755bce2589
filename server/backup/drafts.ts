import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { codeOf } from "@/server/platform/errors";
import { DAY } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";

/** Release 0.1.0 put no process id in the name. */
const DRAFT = /\.(?:(\d+)-)?[2-9a-hjkmnp-z]{16}\.partial$/;

/** Where a backup is written until it is whole. */
export const nameDraft = (file: string): string => `${file}.${process.pid}-${newId()}.partial`;

function isRunning(processId: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Removes what killed backups have left in a folder, under any name, since nightly backups rotate theirs. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const [draft, writer] = DRAFT.exec(name) ?? [];
    if (!draft) continue;
    const file = path.join(folder, name);
    // Process ids are used again, so a draft that has long stood still is abandoned whoever has its id now.
    const isInUse =
      writer &&
      Number(writer) !== process.pid &&
      isRunning(Number(writer)) &&
      Date.now() - (await stat(file)).mtimeMs < DAY;
    if (!isInUse) await rm(file, { force: true });
  }
}
