import type { Event, Face, View } from "@/games/platypus/public";

/** What lies on the table at one moment. */
export interface Scene extends Pick<View, "cells" | "deckSizes" | "seats" | "hand"> {
  readonly scores: readonly number[];
}

interface Counts {
  readonly heights: number[];
  readonly deckSizes: number[];
  readonly handSizes: number[];
  readonly pileSizes: number[];
  readonly hand: Face[];
}

function add(counts: number[], index: number, more: number): void {
  counts[index] = (counts[index] ?? 0) + more;
}

function undo(counts: Counts, event: Event, you: number | null): void {
  const { seat } = event;
  function giveBack(holder: number, face: Face | undefined): void {
    add(counts.handSizes, holder, 1);
    if (holder === you && face) counts.hand.push(face);
  }
  function takeBack(face: Face | undefined): void {
    add(counts.handSizes, seat, -1);
    if (seat === you && face && counts.hand.includes(face)) counts.hand.splice(counts.hand.indexOf(face), 1);
  }
  switch (event.type) {
    case "scored":
      for (const cell of event.cells) add(counts.heights, cell, 1);
      for (let tile = 0; tile < event.handCount; tile++) giveBack(seat, event.faces?.[event.cells.length + tile]);
      add(counts.pileSizes, seat, -event.cells.length - event.handCount);
      break;
    case "took":
      add(counts.heights, event.cell, 1);
      takeBack(event.face);
      break;
    case "drew":
      add(counts.deckSizes, event.deck, 1);
      takeBack(event.face);
      break;
    case "swapped":
      takeBack(event.took);
      giveBack(seat, event.gave);
      break;
    case "piled":
      add(counts.deckSizes, event.deck, 1);
      add(counts.heights, event.cell, -1);
      break;
    case "stole":
      takeBack(event.face);
      giveBack(event.from, event.face);
      break;
  }
}

/** The reveals of the turn in progress. */
export function turnedUp(past: readonly Event[]): { readonly cell: number; readonly face?: Face }[] {
  const turn = past.slice(past.findLastIndex(({ type }) => type === "turnEnded") + 1);
  return turn.flatMap((event) => (event.type === "revealed" || event.type === "flipped" ? [event] : []));
}

/** As far as their faces may still be seen. */
function facesUp(view: View, past: readonly Event[], coming: readonly Event[]): Map<number, Face | null> {
  const isCurrentTurn = !coming.some(({ type }) => type === "turnEnded");
  return new Map(
    turnedUp(past).map(({ cell, face }) => [cell, (isCurrentTurn ? view.cells[cell]?.face : face) ?? null]),
  );
}

/** Hands may have joined the final count, so running scores are added up from the log. */
function runningScores(view: View, log: readonly Event[]): number[] {
  const scores = view.seats.map(() => 0);
  for (const event of log) if (event.type === "scored") add(scores, event.seat, event.points);
  return scores;
}

/** The table as it was between `past` and `coming`, found by undoing what is still to come. */
export function sceneBetween(view: View, past: readonly Event[], coming: readonly Event[], you: number | null): Scene {
  const counts: Counts = {
    heights: view.cells.map(({ height }) => height),
    deckSizes: [...view.deckSizes],
    handSizes: view.seats.map(({ handSize }) => handSize),
    pileSizes: view.seats.map(({ pile }) => pile.length),
    hand: [...(view.hand ?? [])],
  };
  for (const event of coming.toReversed()) undo(counts, event, you);
  const faces = facesUp(view, past, coming);
  return {
    cells: counts.heights.map((height, cell) => ({ height, face: faces.get(cell) ?? null })),
    deckSizes: counts.deckSizes,
    seats: view.seats.map(({ pile }, seat) => ({
      handSize: counts.handSizes[seat] ?? 0,
      pile: pile.slice(0, counts.pileSizes[seat]),
    })),
    hand: view.hand && counts.hand.sort(),
    scores: runningScores(view, past),
  };
}
