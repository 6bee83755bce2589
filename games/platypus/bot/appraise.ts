import type { Tiles } from "../state";
import type { Known } from "./board-memory";
import { bitsOfAll, countBits, countWords } from "./match-bits";
import type { Situation } from "./situation";
import { pointsOf, tallyOf } from "./tally";

/** Where a way of ending the turn would leave things. */
export interface Prospect {
  readonly scored: Tiles;
  readonly hand: Tiles;
  /** Where a tile that it has not seen comes from, if its hand gains one. */
  readonly gains: "deck" | "rival" | "bystander" | null;
  readonly known: readonly Known[];
  readonly boardChange: number;
  readonly deckChange: number;
}

// Worths are in tiles: an average scored tile, half a pair and a third of a trio, is 1. They are rough estimates.
const HAND_TILE = 0.85;
const WORD_IN_HAND = 0.35;
/** For each word, or each word in a colour. Where colours must match too, a match is scarcer and knowing one is worth more. */
const WORTHS = {
  word: { inHand: WORD_IN_HAND, ownMatch: 0.1, shown: 0.06, shownPair: 0.4 },
  face: { inHand: 0.12, ownMatch: 0.6, shown: 0.2, shownPair: 1 },
} as const;
/** What the opponent's next move is worth to them, by the tiles that the board can still lose. */
const NEXT_MOVE = [0, 1.7, 1.7, 0.7, 0.6, 1.1, 1.1];
const NEXT_MOVE_EARLY = 1;
/** With this many tiles to go, half of the unfinished pairs and trios and of the hand will still count. */
const HALF_USED_AT = 3;
/** How far luck may still move the lead, for each square root of the tiles to go. */
const SWING = 0.5;

/** The worth of its hand and of what only it knows, and what the faces that everybody has seen offer the next player. */
function appraiseTiles(
  { rules, bitsOf }: Situation,
  { hand, gains, known }: Prospect,
): { held: number; givenAway: number } {
  const worths = WORTHS[rules.matchOn];
  const inHand = bitsOfAll(hand, bitsOf);
  let onBoard = 0;
  let onBoardTwice = 0;
  let shown = 0;
  let shownTwice = 0;
  for (const { face, isPublic } of known) {
    const bits = bitsOf(face);
    onBoardTwice |= onBoard & bits;
    onBoard |= bits;
    if (!isPublic) continue;
    shownTwice |= shown & bits;
    shown |= bits;
  }
  const gained = gains ? HAND_TILE * (gains === "rival" ? 2 : 1) + WORD_IN_HAND / 2 : 0;
  const ownMatches = (inHand & onBoard) | (onBoardTwice & ~shownTwice);
  return {
    held:
      gained + HAND_TILE * hand.length + worths.inHand * countBits(inHand) + worths.ownMatch * countWords(ownMatches),
    givenAway: worths.shown * countBits(shown) + (shownTwice ? worths.shownPair : 0),
  };
}

/** Under `scoreAgain`, whatever a claim leaves on the board is there for the bot itself. */
const movesAgain = ({ rules, boardTiles, isLastRound }: Situation, { scored, boardChange }: Prospect): boolean =>
  rules.scoreAgain && scored.length > 0 && !isLastRound && boardTiles + boardChange > rules.endAtTiles;

/** How many tiles the board can lose before the game ends; 0 if it ends now. */
function tilesToGo(situation: Situation, { boardChange, deckChange }: Prospect): number {
  const { rules, boardTiles, deckTiles, isLastRound, turnsToStalemate, canEnd } = situation;
  const toGo = boardTiles + boardChange - rules.endAtTiles;
  const isStalemate = turnsToStalemate <= 1 && boardChange === 0 && deckChange === 0;
  if (toGo > 0 && deckTiles + deckChange > 0 && !isLastRound && !isStalemate) return toGo;
  return canEnd ? 0 : 1;
}

/** A rough chance of winning, so that a bot that leads ends the game and one that trails keeps it open. */
function chanceOfWinning(situation: Situation, prospect: Prospect): number {
  const { rules, pile, pileSize, rival } = situation;
  const { held, givenAway } = appraiseTiles(situation, prospect);
  const toGo = tilesToGo(situation, prospect);
  const future = toGo / (toGo + HALF_USED_AT);
  const tilePoints = rules.pairPoints / 2 + rules.trioPoints / 3 || 1;
  const pointsLead = (pointsOf(tallyOf(prospect.scored, pile), rules) - rival.points) / tilePoints;
  const tilesLead = pileSize + prospect.scored.length - rival.pileSize;
  const handsLead = held - (HAND_TILE + WORD_IN_HAND / 2) * rival.handSize;
  const nextMove = toGo > 0 ? givenAway + (NEXT_MOVE[toGo] ?? NEXT_MOVE_EARLY) : 0;
  const lead =
    (1 - future) * pointsLead +
    future * tilesLead +
    (rules.handsScore ? 1 : future) * handsLead +
    (movesAgain(situation, prospect) ? nextMove : -nextMove);
  const odds = lead / (0.1 + SWING * Math.sqrt(toGo));
  // The small straight part keeps it playing for points when the result is no longer in doubt.
  return 1 / (1 + Math.exp(-odds)) + lead / 500;
}

/** Higher is better. A bot that does not plan counts tiles, and looks at neither colours nor the end. */
export function appraise(situation: Situation, prospect: Prospect): number {
  if (situation.plans) return chanceOfWinning(situation, prospect);
  const { held, givenAway } = appraiseTiles(situation, prospect);
  return prospect.scored.length + held + (movesAgain(situation, prospect) ? NEXT_MOVE_EARLY : -givenAway);
}
