import type { Face, Place } from "@/games/cascade/public";
import type { Cue } from "../match/cues";

export interface Card extends Place {
  readonly face: Face | undefined;
}

/** What one step does on the grid. */
export interface Effects {
  /** Scored cards, where they stood. */
  readonly gone: readonly Card[];
  readonly points: number;
  /** The card that ended a chain by differing, where it stands now. */
  readonly odd: Card | null;
  readonly hasRowFallen: boolean;
}

export type Motion = Partial<Effects>;

export const effectsOf = (cues: readonly Cue<Motion>[]): Effects =>
  Object.assign({ gone: [], points: 0, odd: null, hasRowFallen: false }, ...cues.map(({ motion }) => motion));
