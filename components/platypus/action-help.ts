import type { Word } from "@/games/platypus/public";

/** What each action does, and who learns a face by it. The match page and the rules page both say this. */
export const ACTION_HELP: Readonly<Record<Word, { readonly effect: string; readonly shows: string }>> = {
  DRAW: { effect: "A deck's top tile goes to your hand.", shows: "Only you see it." },
  SWAP: { effect: "Trade a hand tile for any board tile.", shows: "The others learn only the cell." },
  FLIP: { effect: "Reveal a third tile, then score or pass.", shows: "Everybody sees it." },
  PILE: { effect: "A deck's top tile goes face down on any board tile.", shows: "Nobody sees it." },
  STEAL: { effect: "Take a random tile from an opponent.", shows: "Only you two see it." },
  TAKE: { effect: "One face-up tile goes to your hand.", shows: "Everybody has seen it." },
};
