import { EventEmitter } from "node:events";
import type { EventBatch } from "./matches/recall";
import type { StoredMatch } from "./matches/stored-match";

/** An entry that this instance has just stored, with the match as it left it. */
export interface Change {
  readonly match: StoredMatch;
  readonly batch: EventBatch;
}

/** Hints within one process, sent after a commit. Whoever listens also looks for itself, so a lost one only delays. */
export type Signals = EventEmitter<{
  matchChanged: [matchId: string, revision: number, change?: Change];
  matchDue: [at: Date | null];
  jobsQueued: [];
  /** Somebody's sign-ins, rights or name may have changed. */
  accountChanged: [where: "here" | "elsewhere"];
}>;

export const createSignals = (): Signals => new EventEmitter();
