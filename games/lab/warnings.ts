import { strongerWins } from "./duels";
import { formatShare, percent } from "./format";
import { seatWins, shareOf } from "./statistics";
import type { MatchFacts, Warning } from "./types";

type Matches = readonly MatchFacts[];

/**
 * A report makes up to ten such tests, so each is held to 1 in 200 and a sound ruleset draws a false warning in at
 * most 1 report of 20. The figures in the text keep their usual 95% intervals.
 */
const Z_STRICT = 2.81;
/** A smaller edge may be real, but is not worth a change of rules. */
const SMALLEST_EDGE = 0.02;
const FREQUENT = 0.05;
const MEMORY_MATTERS = 0.6;
/** What is absent from this many games happens, with 95% confidence, in fewer than 3% of them. */
const ENOUGH_FOR_NEVER = 100;

export function seatWarnings(matches: Matches, seats: number): Warning[] {
  if (seats < 2) return [];
  const fair = 1 / seats;
  const strict = seatWins(matches, seats, Z_STRICT);
  return seatWins(matches, seats).flatMap((wins, seat): Warning[] => {
    const { low = 0, high = 1 } = strict[seat] ?? {};
    // With two seats, one's loss is the other's edge said twice.
    const isUneven = low > fair || (high < fair && seats > 2);
    if (!isUneven || Math.abs(wins.value - fair) < SMALLEST_EDGE) return [];
    return [{ kind: "seat", text: `Seat ${seat + 1} wins ${formatShare(wins)}; an even share is ${percent(fair)}.` }];
  });
}

export function stalemateWarnings(matches: Matches): Warning[] {
  const isStalemate = ({ cause }: MatchFacts): boolean => cause === "stalemate";
  if (shareOf(matches, isStalemate, Z_STRICT).low <= FREQUENT) return [];
  return [{ kind: "stalemate", text: `${formatShare(shareOf(matches, isStalemate))} of games end in a stalemate.` }];
}

export function unusedMoveWarnings(matches: Matches, featured: readonly string[]): Warning[] {
  if (matches.length < ENOUGH_FOR_NEVER) return [];
  return featured
    .filter((type) => matches.every(({ moves }) => !moves[type]))
    .map((type) => ({ kind: "unusedMove", text: `Nobody used the move "${type}" in ${matches.length} games.` }));
}

/** Names only the first such level, since no run gets past it. */
export function levelWarnings(runs: Matches, levelCount: number): Warning[] {
  const best = runs.reduce((most, { levelsCleared }) => Math.max(most, levelsCleared ?? 0), 0);
  if (runs.length < ENOUGH_FOR_NEVER || best >= levelCount) return [];
  return [{ kind: "level", text: `Nobody cleared level ${best + 1} in ${runs.length} runs.` }];
}

/** `matches` are those of the memory duel. */
export function memoryWarnings(matches: Matches): Warning[] {
  if (strongerWins(matches, Z_STRICT).high >= MEMORY_MATTERS) return [];
  const wins = formatShare(strongerWins(matches));
  return [
    { kind: "memory", text: `Memory hardly matters: a bot with a good one wins ${wins} against a bot with none.` },
  ];
}
