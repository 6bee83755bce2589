import { EventEmitter } from "node:events";

/** Each topic adds its own signals to this, by declaration merging. */
export interface SignalMap {
  jobsQueued: [];
}

/** Hints within one process, sent after a commit. Whoever listens also looks for itself, so a lost one only delays. */
export type Signals = EventEmitter<SignalMap>;

export const createSignals = (): Signals => new EventEmitter();
