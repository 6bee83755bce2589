import type pg from "pg";
import { isOutage } from "@/server/platform/db/database";
import { ENTRY_STATEMENT, type EntryOutcome, type EntryRecord, entryValues, outcomeOf } from "./entry-statement";

const MOST_AT_ONCE = 50;
/** A write that takes longer may be on a silent connection, and other matches do not wait for it. */
const PATIENCE_MS = 50;

/** Resolves after the commit. */
export type EntryWriter = (record: EntryRecord) => Promise<EntryOutcome>;

interface Waiting {
  readonly record: EntryRecord;
  resolve(outcome: EntryOutcome): void;
  reject(error: unknown): void;
}

/** Entries that arrive during a write share the next one, so a busy site needs far fewer commits than moves. */
export function createEntryWriter(pool: pg.Pool): EntryWriter {
  let queue: Waiting[] = [];
  let isWriting = false;

  async function write(group: readonly Waiting[]): Promise<void> {
    try {
      const values = entryValues(group.map(({ record }) => record));
      const { rows } = await pool.query({ name: "entries", text: ENTRY_STATEMENT, values });
      const outcome = outcomeOf(rows);
      for (const { record, resolve } of group) resolve(outcome(record));
    } catch (error) {
      if (group.length === 1 || isOutage(error)) for (const { reject } of group) reject(error);
      // Whichever is to blame fails alone.
      else await Promise.all(group.map((waiting) => write([waiting])));
    }
  }

  function writeNext(): void {
    const byMatch = new Map(
      queue
        .slice(0, MOST_AT_ONCE)
        .reverse()
        .map((waiting) => [waiting.record.match.id, waiting]),
    );
    isWriting = byMatch.size > 0;
    if (!isWriting) return;
    queue = queue.filter((waiting) => byMatch.get(waiting.record.match.id) !== waiting);
    let isDone = false;
    const moveOn = (): void => {
      clearTimeout(timer);
      // After the replies have gone, and with whatever arrives meanwhile.
      if (!isDone) setImmediate(writeNext);
      isDone = true;
    };
    const timer = setTimeout(moveOn, PATIENCE_MS);
    void write([...byMatch.values()]).then(moveOn);
  }

  return (record) =>
    new Promise((resolve, reject) => {
      queue.push({ record, resolve, reject });
      if (!isWriting) writeNext();
    });
}
