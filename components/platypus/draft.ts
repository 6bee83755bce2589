import { type Choices, type Face, findUnmatched, type Move, type View } from "@/games/platypus/public";

// A move that the player is putting together, and has not committed to.

export const ACTIONS = ["draw", "swap", "flip", "pile", "steal", "take", "peek", "move"] as const;
export type Action = (typeof ACTIONS)[number];

const KINDS = ["tiles", "seats", "cells"] as const;
export type Kind = (typeof KINDS)[number];

/** `tiles` are places in the hand, since a hand can hold two of a face. */
export type Picks = Readonly<Record<Kind, readonly number[]>>;

export interface Draft {
  readonly type: Action | "score";
  readonly targets: Picks;
  readonly picks: Picks;
  /** Face-down decks are all alike, so the page chooses for the player: the fullest. */
  readonly deck: number;
  /** The cells that a MOVE can start from. At least one of its two must be among them. */
  readonly sources: readonly number[];
}

type Offer = Partial<Omit<Picks, "tiles">> & { readonly tiles?: readonly Face[] };

function offerFor(type: Draft["type"], choices: Choices): Offer {
  if (type === "draw") return {};
  if (type === "move") return { cells: choices.move?.to };
  if (type !== "score") return choices[type] ?? {};
  return { cells: choices.score.flatMap(({ cells }) => cells), tiles: choices.score.flatMap(({ tiles }) => tiles) };
}

/** A claim starts with every tile that fits; an action, with whatever leaves no choice. */
export function startDraft(type: Draft["type"], choices: Choices, { hand, deckSizes }: View): Draft {
  const { cells = [], seats = [], tiles: faces = [] } = offerFor(type, choices);
  const tiles = (hand ?? []).flatMap((face, place) => (faces.includes(face) ? [place] : []));
  const given = (options: readonly number[], distinct = options.length): readonly number[] =>
    type === "score" ? options : options.slice(0, distinct === 1 ? 1 : 0);
  return {
    type,
    sources: choices.move?.from ?? [],
    targets: { cells, seats, tiles },
    picks: { cells: given(cells), seats: given(seats), tiles: given(tiles, faces.length) },
    deck: deckSizes.indexOf(Math.max(...deckSizes)),
  };
}

/** A MOVE keeps the last two cells that were tapped, with one that holds a tile first. */
function pickPair({ picks, sources }: Draft, cell: number): number[] {
  if (picks.cells.includes(cell)) return picks.cells.filter((other) => other !== cell);
  const [kept] = picks.cells.slice(-1);
  if (kept === undefined) return [cell];
  if (sources.includes(kept)) return [kept, cell];
  return sources.includes(cell) ? [cell, kept] : [cell];
}

export function pick(draft: Draft, kind: Kind, target: number): Draft {
  if (draft.type === "move") return { ...draft, picks: { ...draft.picks, cells: pickPair(draft, target) } };
  const before = draft.picks[kind];
  const toggled = before.includes(target) ? before.filter((other) => other !== target) : [...before, target];
  return { ...draft, picks: { ...draft.picks, [kind]: draft.type === "score" ? toggled : [target] } };
}

/** Everything that the player can do after the reveals: the claim, if there is one, and then each action. */
export function startDrafts(choices: Choices, view: View): Draft[] {
  const actions = ACTIONS.filter((action) => choices[action]);
  return (choices.score.length > 0 ? ["score" as const, ...actions] : actions).map((type) =>
    startDraft(type, choices, view),
  );
}

/** One tap serves every action that can use its target. The others lose their own pick, so that only one is marked. */
export function pickForAll(drafts: readonly Draft[], kind: Kind, target: number): Draft[] {
  return drafts.map((draft) => {
    if (draft.targets[kind].includes(target)) return pick(draft, kind, target);
    return draft.targets[kind].length > 1 ? { ...draft, picks: { ...draft.picks, [kind]: [] } } : draft;
  });
}

/** What an action still needs the player to choose, first things first. */
export const missingKinds = ({ type, targets, picks }: Draft): Kind[] =>
  type === "score"
    ? []
    : KINDS.filter((kind) => targets[kind].length > 0 && picks[kind].length < (type === "move" ? 2 : 1));

function isClaim(cells: readonly number[], fromHand: readonly Face[], view: View): boolean {
  const fromBoard = cells.flatMap((cell) => view.cells[cell]?.face ?? []);
  return fromBoard.length > 0 && !findUnmatched(fromBoard, fromHand, view.matchOn);
}

export function draftedMove(draft: Draft, view: View): Move | null {
  if (missingKinds(draft).length > 0) return null;
  const { type, picks, deck } = draft;
  const tiles = (view.hand ?? []).filter((_, place) => picks.tiles.includes(place));
  const [cell = 0, to = 0] = picks.cells;
  const [seat = 0] = picks.seats;
  const [tile] = tiles;
  switch (type) {
    case "score":
      return isClaim(picks.cells, tiles, view) ? { type, cells: picks.cells, tiles } : null;
    case "draw":
      return { type, deck };
    case "swap":
      return tile ? { type, cell, tile } : null;
    case "flip":
    case "take":
    case "peek":
      return { type, cell };
    case "move":
      return { type, from: cell, to };
    case "pile":
      return { type, deck, cell };
    case "steal":
      return { type, seat };
  }
}
