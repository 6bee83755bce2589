import { bestOf } from "../../bots/best";
import { pickBy } from "../../bots/luck";
import { BONUS, type Face } from "../faces";
import { type Columns, cardAt, type Place } from "../places";
import { chainPoints } from "../points";
import type { Rules } from "../settings";
import type { Move, View } from "../types";
import { type Groups, groupByFace } from "./groups";

/** The face-down cards, as the bot knows them. */
export interface Grid {
  readonly groups: Groups;
  readonly unknownCount: number;
  /** The unknown card to try next. */
  readonly unknown: Place | undefined;
  readonly chainFace: Face | null;
  readonly chainLength: number;
}

export function readGrid(view: View, recalled: Columns<Face | null>, roll: number): Grid {
  const faceDown = view.choices?.flip ?? [];
  const unknown = faceDown.filter((place) => !cardAt(recalled, place));
  // In solo play the tallest column ends the run, so it leans towards that one.
  const heightAt = ({ column }: Place): number => recalled[column]?.length ?? 0;
  const tries = [pickBy(unknown, roll), ...(view.solo ? [pickBy(unknown, (roll * 1024) % 1)] : [])];
  const [first] = view.chain;
  return {
    groups: groupByFace(recalled, faceDown),
    unknownCount: unknown.length,
    unknown: bestOf(tries, (place) => (place ? heightAt(place) : 0)),
    chainFace: (first && cardAt(view.columns ?? [], first)) ?? null,
    chainLength: view.chain.length,
  };
}

export function flipAt(place: Place | undefined): Move {
  if (!place) throw new Error("There is no card to flip.");
  return { type: "flip", ...place };
}

/** Starts on a bonus pair or the largest group that it recalls, flips the cards that match, then tries its luck. */
export function lookForChain({ groups, unknown, chainFace, chainLength }: Grid): Move {
  const bonus = groups.get(BONUS) ?? [];
  const largest = bonus.length >= 2 ? bonus : (bestOf([...groups.values()], ({ length }) => length) ?? []);
  if (!chainFace) return flipAt(largest.length >= 2 ? largest[0] : (unknown ?? largest[0]));
  const next = groups.get(chainFace)?.[0] ?? unknown;
  return !next && chainLength >= 2 ? { type: "stop" } : flipAt(next ?? largest[0]);
}

/** Under `chainPoints` a longer chain can score less. True if every length within reach would. */
export function isAtPeak({ groups, chainFace, chainLength }: Grid, rules: Rules): boolean {
  if (!chainFace || chainLength < 2) return false;
  const reach = Math.max(1, groups.get(chainFace)?.length ?? 0);
  const longer = Array.from({ length: reach }, (_, index) => chainPoints(chainLength + index + 1, rules));
  return Math.max(...longer) < chainPoints(chainLength, rules);
}
