import type { Tiles } from "../state";
import type { Known } from "./board-memory";
import type { Situation } from "./situation";
import { countBits, pointsOf, tallyOf, wordBit } from "./tally";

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
const MATCH_IN_HAND = 0.1;
const WORD_GIVEN_AWAY = 0.06;
const PAIR_GIVEN_AWAY = 0.4;
/** What the opponent's next move is worth to them, by the tiles that the board can still lose. */
const NEXT_MOVE = [0, 1.7, 1.7, 0.7, 0.6, 1.1, 1.1];
const NEXT_MOVE_EARLY = 1;
/** With this many tiles to go, half of the unfinished pairs and trios and of the hand will still count. */
const HALF_USED_AT = 3;
/** How far luck may still move the lead, for each square root of the tiles to go. */
const SWING = 0.5;

/** The hand's worth, and what the faces that everybody has seen offer the next player. */
function appraiseTiles({ hand, gains, known }: Prospect): { held: number; givenAway: number } {
  let inHand = 0;
  let onBoard = 0;
  let shown = 0;
  let shownTwice = 0;
  for (const face of hand) inHand |= wordBit(face);
  for (const { face, isPublic } of known) {
    const bit = wordBit(face);
    onBoard |= bit;
    if (!isPublic) continue;
    shownTwice |= shown & bit;
    shown |= bit;
  }
  const gained = gains ? HAND_TILE * (gains === "rival" ? 2 : 1) + WORD_IN_HAND / 2 : 0;
  return {
    held:
      gained + HAND_TILE * hand.length + WORD_IN_HAND * countBits(inHand) + MATCH_IN_HAND * countBits(inHand & onBoard),
    givenAway: WORD_GIVEN_AWAY * countBits(shown) + (shownTwice ? PAIR_GIVEN_AWAY : 0),
  };
}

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
  const { held, givenAway } = appraiseTiles(prospect);
  const toGo = tilesToGo(situation, prospect);
  const future = toGo / (toGo + HALF_USED_AT);
  const tilePoints = rules.pairPoints / 2 + rules.trioPoints / 3 || 1;
  const pointsLead = (pointsOf(tallyOf(prospect.scored, pile), rules) - rival.points) / tilePoints;
  const tilesLead = pileSize + prospect.scored.length - rival.pileSize;
  const handsLead = held - (HAND_TILE + WORD_IN_HAND / 2) * rival.handSize;
  const lead =
    (1 - future) * pointsLead +
    future * tilesLead +
    (rules.handsScore ? 1 : future) * handsLead -
    (toGo > 0 ? givenAway + (NEXT_MOVE[toGo] ?? NEXT_MOVE_EARLY) : 0);
  const odds = lead / (0.1 + SWING * Math.sqrt(toGo));
  // The small straight part keeps it playing for points when the result is no longer in doubt.
  return 1 / (1 + Math.exp(-odds)) + lead / 500;
}

/** Higher is better. A bot that does not plan counts tiles, and looks at neither colours nor the end. */
export function appraise(situation: Situation, prospect: Prospect): number {
  if (situation.plans) return chanceOfWinning(situation, prospect);
  const { held, givenAway } = appraiseTiles(prospect);
  return prospect.scored.length + held - givenAway;
}
