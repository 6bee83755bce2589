import type { BotSetUp } from "../../engine/game";
import type { Face } from "../faces";
import { type Columns, cardAt } from "../places";
import { chainPoints } from "../points";
import type { Rules } from "../settings";
import type { Move, View } from "../types";
import { flipAt, type Grid, lookForChain } from "./choose-flip";
import { type Groups, groupByFace } from "./groups";
import {
  bestStart,
  chainWorth,
  chanceOf,
  facesInPlay,
  type Knowledge,
  learn,
  type Payoff,
  turnWorth,
} from "./prospects";

const knowledgeOf = (groups: Groups, unknown: number): Knowledge => ({
  counts: new Map([...groups].map(([face, { length }]) => [face, length])),
  unknown,
});

/** In what may be the match's last turn, passing the leader counts for more than any points. */
function payoffFor({ rules, seat, seats }: BotSetUp<Rules>, scores: readonly number[]): Payoff {
  const own = scores[seat] ?? 0;
  const rival = Math.max(...scores.toSpliced(seat, 1));
  const isLastTurn = seat === seats - 1 && rival >= rules.target;
  return (points) => points + (isLastTurn ? 10 * rules.target * Math.sign(own + points - rival) : 0);
}

/** What an odd card is expected to add to the next player's best chain. */
function costOfOddCard(shown: Knowledge, chainFace: Face, rules: Rules): number {
  const before = turnWorth(shown, rules);
  return facesInPlay(rules)
    .filter((face) => face !== chainFace)
    .reduce((sum, face) => sum + chanceOf(face, rules) * (turnWorth(learn(shown, face), rules) - before), 0);
}

/** Versus play: the start with the best expected result, and no lucky try that gives away more than it may win. */
export function planChain(setUp: BotSetUp<Rules>, view: View, grid: Grid, shownCards: Columns<Face | null>): Move {
  const { rules } = setUp;
  const { groups, unknown, chainFace, chainLength } = grid;
  const known = knowledgeOf(groups, grid.unknownCount);
  const payoff = payoffFor(setUp, view.versus?.scores ?? []);
  if (!chainFace) {
    const { face } = bestStart(known, rules, payoff);
    return flipAt(face ? groups.get(face)?.[0] : unknown);
  }
  if (groups.has(chainFace)) return lookForChain(grid);

  const faceDown = view.choices?.flip ?? [];
  const hidden = faceDown.filter((place) => !cardAt(shownCards, place));
  const shown = knowledgeOf(groupByFace(shownCards, faceDown), hidden.length);
  const gain = chainWorth(chainFace, chainLength, known, rules, payoff) - payoff(chainPoints(chainLength, rules));
  if (unknown && gain >= costOfOddCard(shown, chainFace, rules)) return flipAt(unknown);
  if (chainLength >= 2) return { type: "stop" };
  // A lone card cannot be stopped, but a card that everybody knows ends its chain and tells nothing.
  return flipAt(faceDown.find((place) => cardAt(shownCards, place)) ?? unknown ?? faceDown[0]);
}
