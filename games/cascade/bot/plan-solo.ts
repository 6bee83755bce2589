import { bestOf } from "../../bots/best";
import { BONUS, type Face } from "../faces";
import { includesPlace, type Place } from "../places";
import { chainPoints } from "../points";
import type { Rules } from "../settings";
import type { Move, View } from "../types";
import { flipAt, type Grid, lookForChain } from "./choose-flip";

// Rows bring only so many cards before they come too fast, and a long chain makes far more of each card than a short
// one. So it learns the grid and lets its groups grow, and takes one only to finish the level or to make room.

/** It waits for a row only if rows come at least this often. */
const PATIENCE_MS = 20_000;
/** It keeps enough rows free to last this long, which is about what a few chains take. */
const MARGIN_MS = 12_000;

interface Group {
  readonly face: Face;
  readonly places: readonly Place[];
}

const heightAt = ({ columns }: View, { column }: Place): number => columns?.[column]?.length ?? 0;

/** From this height on, a column needs clearing. */
const dangerHeight = (rules: Rules, rowMs: number): number => rules.height + 1 - Math.ceil(MARGIN_MS / rowMs);

/** A card counts for more, the nearer its column is to the top. A column's second card counts for less than its first. */
function roomMade(view: View, places: readonly Place[], danger: number): number {
  return places.reduce((room, place, index) => {
    const height =
      heightAt(view, place) - places.slice(0, index).filter(({ column }) => column === place.column).length;
    return room + (height >= danger ? 4 ** (height - danger) : 0);
  }, 0);
}

/** The groups that it would take now, the most wanted first. The others are left to grow. */
function ripeGroups(rules: Rules, view: View, groups: readonly Group[], danger: number): Group[] {
  const needed = view.target - (view.solo?.levelPoints ?? 0);
  const pointsOf = ({ places }: Group, more = 0): number => chainPoints(places.length + more, rules);
  const largestFirst = groups.filter(({ places }) => places.length >= 2).sort((a, b) => pointsOf(b) - pointsOf(a));
  const plain = largestFirst.filter(({ face }) => face !== BONUS);
  if (plain.reduce((sum, group) => sum + pointsOf(group), 0) >= needed) return plain;
  const growth = (group: Group): number => (group.face === BONUS ? 0 : pointsOf(group, 1) - pointsOf(group));
  const merit = (group: Group): number =>
    roomMade(view, group.places, danger) / Math.sqrt(1 + Math.max(0, growth(group)));
  // A bonus pair shows the whole grid, and a group that gains no more than a card's share has nothing to wait for.
  const isGrown = (group: Group): boolean => growth(group) <= pointsOf(group) / group.places.length;
  return largestFirst.filter((group) => merit(group) > 0 || isGrown(group)).sort((a, b) => merit(b) - merit(a));
}

export function planSolo(rules: Rules, view: View, grid: Grid): Move {
  const { chainFace, chainLength } = grid;
  const rowMs = view.solo?.rowMs ?? 0;
  const danger = dangerHeight(rules, rowMs);
  const groups = [...grid.groups].map(([face, places]) => ({
    face,
    places: face === chainFace ? [...view.chain, ...places] : places,
  }));
  const known = groups.flatMap(({ places }) => places);
  const unknown = bestOf(
    (view.choices?.flip ?? []).filter((place) => !includesPlace(known, place)),
    (place) => heightAt(view, place),
  );
  const ripe = ripeGroups(rules, view, groups, danger);
  const canWait = rowMs <= PATIENCE_MS && groups.length > 1;
  if (!chainFace) {
    const start = ripe[0]?.places[0] ?? unknown ?? (canWait ? known[0] : undefined);
    return start ? flipAt(start) : lookForChain(grid);
  }
  const isTaking = chainLength >= 2 || ripe.some(({ face }) => face === chainFace);
  if (isTaking || (!unknown && !canWait)) return lookForChain({ ...grid, unknown });
  // With nothing left to learn, a card of another face ends the chain and leaves this group to grow.
  const next = unknown ?? groups.find(({ face }) => face !== chainFace)?.places[0];
  return next ? flipAt(next) : lookForChain(grid);
}
