import type { Choices, Face, Move, View } from "@/games/platypus/public";

// A move that the player is putting together, and has not committed to.

export const ACTIONS = ["draw", "swap", "flip", "pile", "steal", "take"] as const;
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
  /** For a claim, the tiles that can go into it, by word. */
  readonly matches: Choices["score"];
}

type Offer = Partial<Omit<Picks, "tiles">> & { readonly tiles?: readonly Face[] };

function offerFor(type: Draft["type"], choices: Choices): Offer {
  if (type === "draw") return {};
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
    matches: choices.score,
    targets: { cells, seats, tiles },
    picks: { cells: given(cells), seats: given(seats), tiles: given(tiles, faces.length) },
    deck: deckSizes.indexOf(Math.max(...deckSizes)),
  };
}

export function pick(draft: Draft, kind: Kind, target: number): Draft {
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
  type === "score" ? [] : KINDS.filter((kind) => targets[kind].length > 0 && picks[kind].length === 0);

/** Each word of a claim needs two tiles, one of them from the board. */
function isClaim({ matches, picks }: Draft, fromHand: readonly Face[]): boolean {
  const isWhole = ({ cells, tiles }: Choices["score"][number]): boolean => {
    const onBoard = cells.filter((cell) => picks.cells.includes(cell)).length;
    const inHand = fromHand.filter((tile) => tiles.includes(tile)).length;
    return onBoard === 0 ? inHand === 0 : onBoard + inHand >= 2;
  };
  return picks.cells.length > 0 && matches.every(isWhole);
}

export function draftedMove(draft: Draft, hand: readonly Face[]): Move | null {
  if (missingKinds(draft).length > 0) return null;
  const { type, picks, deck } = draft;
  const tiles = hand.filter((_, place) => picks.tiles.includes(place));
  const [cell = 0] = picks.cells;
  const [seat = 0] = picks.seats;
  const [tile] = tiles;
  switch (type) {
    case "score":
      return isClaim(draft, tiles) ? { type, cells: picks.cells, tiles } : null;
    case "draw":
      return { type, deck };
    case "swap":
      return tile ? { type, cell, tile } : null;
    case "flip":
    case "take":
      return { type, cell };
    case "pile":
      return { type, deck, cell };
    case "steal":
      return { type, seat };
  }
}
