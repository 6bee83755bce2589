import { EventEmitter } from "node:events";

/** Hints within one process, sent after a commit. Whoever listens also looks for itself, so a lost one only delays. */
export type Signals = EventEmitter<{
  matchChanged: [matchId: string, revision: number];
  matchDue: [at: Date | null];
  jobsQueued: [];
}>;

export const createSignals = (): Signals => new EventEmitter();
