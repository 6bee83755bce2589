import type { Seat } from "../engine/game";
import type { Face } from "./faces";
import type { Columns, Place } from "./places";

export type Move =
  | ({ readonly type: "flip" | "select" } & Place)
  | { readonly type: "stop" | "wait" | "pause" | "resume" | "nextLevel" };

export type EndCause = "target" | "overflow";

export interface ScoredSet {
  readonly cards: readonly Place[];
  readonly points: number;
}

/** `seat` is the mover. The optional fields are absent from an event's plain form. */
export type Event = { readonly seat: Seat } & (
  | ({ readonly type: "flipped"; readonly face?: Face } & Place)
  /** A chain, or the sets of a reveal, with a face for each. The places are those from before any card fell. */
  | { readonly type: "scored"; readonly sets: readonly ScoredSet[]; readonly faces?: readonly Face[] }
  /** Whatever is still face up turns back. */
  | { readonly type: "chainEnded" }
  | { readonly type: "rowFell" }
  /** The faces of a reveal are in the mover's view while it lasts, and in no event. */
  | { readonly type: "revealBegan" | "revealEnded" }
  | { readonly type: "picked"; readonly place?: Place }
  | { readonly type: "turnEnded" }
  | { readonly type: "paused" | "resumed" }
  /** Levels count from 1. */
  | { readonly type: "levelCleared" | "levelBegan"; readonly level: number }
  | { readonly type: "gameEnded"; readonly cause: EndCause }
);

export type Phase = "chain" | "reveal" | "paused" | "levelCleared" | "over";

/** Times are milliseconds since the start of the match. */
export interface View {
  readonly phase: Phase;
  /** Bottom first, with null for a card that is face down. Null while paused, and between levels. */
  readonly columns: Columns<Face | null> | null;
  readonly chain: readonly Place[];
  /** The viewer's own picks in a reveal, in order. */
  readonly picks: readonly Place[];
  /** What the chain or the picks would score now, and with one more card like the last. */
  readonly worth: { readonly now: number; readonly next: number };
  /** Null unless the viewer is to move. */
  readonly choices: {
    readonly flip: readonly Place[];
    readonly select: readonly Place[];
    /** The moves that name no card. */
    readonly other: readonly ("stop" | "pause" | "resume" | "nextLevel")[];
  } | null;
  readonly revealEndsAt: number | null;
  /** The level's in solo play, and the match's in versus. */
  readonly target: number;
  readonly solo: {
    readonly level: number;
    readonly levelPoints: number;
    readonly rowMs: number;
    /** Null while the timer stands still, at `rowInMs`. */
    readonly rowAt: number | null;
    readonly rowInMs: number;
  } | null;
  readonly versus: { readonly turnsToRow: number; readonly scores: readonly number[] } | null;
  readonly endCause: EndCause | null;
}
