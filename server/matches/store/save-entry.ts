import type { Db } from "@/server/platform/db/database";
import { sqlStateOf } from "@/server/platform/db/failures";
import { transact } from "@/server/platform/db/transaction";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { accountForDowntime, noteFailedWrite } from "./downtime";
import { ENTRY_STATEMENT, type EntryOutcome, type EntryRecord, entryValues, outcomeOf } from "./entry-statement";
import { createEntryWriter } from "./entry-writer";
import { countingLockedTime } from "./locked-time";
import { explainSkipped, retryWhileLocked } from "./locks";
import { recordResult } from "./record-result";
import { isUserGone } from "./transaction";

const entryWriter = perSite(({ pool }) => createEntryWriter(pool));

/** The disk or the memory is full, or a file cannot be written. */
const isStorageFailure = (error: unknown): boolean => /^5[38]/.test(sqlStateOf(error) ?? "");

async function writeWithResult(site: Site, tx: Db, record: EntryRecord): Promise<EntryOutcome> {
  const outcome = outcomeOf(await tx.$queryRawUnsafe<unknown[]>(ENTRY_STATEMENT, ...entryValues([record])))(record);
  if (outcome === "saved") await recordResult(site, tx, record.match);
  return outcome;
}

async function attempt(site: Site, record: EntryRecord): Promise<boolean> {
  // After an outage this gives the time back first, and the entry is then refused as stale.
  await accountForDowntime(site);
  const outcome = await (record.match.status === "finished"
    ? transact(site, (tx) => writeWithResult(site, tx, record))
    : entryWriter(site)(record));
  if (outcome === "skipped") throw await explainSkipped(site.db, [record.match.id]);
  return outcome === "saved";
}

/** Resolves after the commit; with false if the entry was not stored, and the match must be read again. */
export async function saveEntry(site: Site, record: EntryRecord): Promise<boolean> {
  try {
    return await retryWhileLocked(() => countingLockedTime(site, record.match.id, () => attempt(site, record)));
  } catch (error) {
    if (isUserGone(error)) return false;
    if (isStorageFailure(error))
      noteFailedWrite(site, record.match.downtimeMs, (tx) => writeWithResult(site, tx, record));
    throw error;
  }
}
