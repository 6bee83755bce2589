import { type Message, message } from "@/messages/message";
import type { Action } from "./actions";
import { strongerWins } from "./duels";
import { marginOf } from "./format";
import { timesMade } from "./measures";
import { seatWins, shareOf } from "./statistics";
import type { Estimate, MatchFacts, Warning } from "./types";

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
/** Uses in a game: once in five games. */
const SELDOM = 0.2;

const share = (estimate: Estimate): Message =>
  message("lab:share", { value: estimate.value, margin: Math.round(100 * marginOf(estimate)) });

export function seatWarnings(matches: Matches, seats: number): Warning<Message>[] {
  if (seats < 2) return [];
  const fair = 1 / seats;
  const strict = seatWins(matches, seats, Z_STRICT);
  return seatWins(matches, seats).flatMap((wins, seat): Warning<Message>[] => {
    const { low = 0, high = 1 } = strict[seat] ?? {};
    // With two seats, one's loss is the other's edge said twice.
    const isUneven = low > fair || (high < fair && seats > 2);
    if (!isUneven || Math.abs(wins.value - fair) < SMALLEST_EDGE) return [];
    return [{ kind: "seat", text: message("lab:warning.seat", { seat: seat + 1, wins: share(wins), fair }) }];
  });
}

export function stalemateWarnings(matches: Matches): Warning<Message>[] {
  const isStalemate = ({ cause }: MatchFacts): boolean => cause === "stalemate";
  if (shareOf(matches, isStalemate, Z_STRICT).low <= FREQUENT) return [];
  return [
    { kind: "stalemate", text: message("lab:warning.stalemate", { share: share(shareOf(matches, isStalemate)) }) },
  ];
}

export function unusedMoveWarnings(matches: Matches, featured: readonly string[]): Warning<Message>[] {
  if (matches.length < ENOUGH_FOR_NEVER) return [];
  return featured
    .filter((type) => matches.every(({ moves }) => !moves[type]))
    .map((type) => ({
      kind: "unusedMove",
      text: message("lab:warning.unusedMove", { move: message("lab:move", { type }), games: matches.length }),
    }));
}

/** An action that is never used has the warning above instead. */
export function seldomUsedWarnings(matches: Matches, actions: readonly Action[]): Warning<Message>[] {
  if (matches.length < ENOUGH_FOR_NEVER) return [];
  return actions.flatMap(({ label: word, type }): Warning<Message>[] => {
    const { value, high } = timesMade(matches, type, Z_STRICT);
    if (value === 0 || high >= SELDOM) return [];
    return [{ kind: "seldomUsed", text: message("lab:warning.seldomUsed", { word, games: Math.round(1 / value) }) }];
  });
}

/** Names only the first such level, since no run gets past it. */
export function levelWarnings(runs: Matches, levelCount: number): Warning<Message>[] {
  const best = runs.reduce((most, { levelsCleared }) => Math.max(most, levelsCleared ?? 0), 0);
  if (runs.length < ENOUGH_FOR_NEVER || best >= levelCount) return [];
  return [{ kind: "level", text: message("lab:warning.level", { level: best + 1, runs: runs.length }) }];
}

/** `matches` are those of the memory duel. */
export function memoryWarnings(matches: Matches): Warning<Message>[] {
  if (strongerWins(matches, Z_STRICT).high >= MEMORY_MATTERS) return [];
  return [{ kind: "memory", text: message("lab:warning.memory", { wins: share(strongerWins(matches)) }) }];
}
