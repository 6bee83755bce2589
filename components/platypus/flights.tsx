import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Event, Face } from "@/games/platypus/public";
import { TileBack, TileFace } from "./tile";

const FLIGHT_MS = 750;

/** `from` and `to` are values of `data-place`. */
interface Flight {
  readonly from: string;
  readonly to: string;
  readonly face: Face | undefined;
}

function flightsOf(event: Event, you: number | null): Flight[] {
  const handOf = (seat: number): string => (seat === you ? "hand" : `seat ${seat}`);
  const hand = handOf(event.seat);
  switch (event.type) {
    case "took":
      return [{ from: `cell ${event.cell}`, to: hand, face: event.face }];
    case "drew":
      return [{ from: `deck ${event.deck}`, to: hand, face: event.face }];
    case "piled":
      return [{ from: `deck ${event.deck}`, to: `cell ${event.cell}`, face: undefined }];
    case "stole":
      return [{ from: handOf(event.from), to: hand, face: event.face }];
    case "swapped":
      return [
        { from: `cell ${event.cell}`, to: hand, face: event.took },
        { from: hand, to: `cell ${event.cell}`, face: event.gave },
      ];
    case "scored":
      return [...event.cells.map((cell) => `cell ${cell}`), ...Array<string>(event.handCount).fill(hand)].map(
        (from, index) => ({ from, to: `seat ${event.seat}`, face: event.faces?.[index] }),
      );
    default:
      return [];
  }
}

function centreOf(place: string): string | undefined {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function FlyingTile({ from, to, face }: Flight): ReactNode {
  const tile = useRef<HTMLSpanElement>(null);
  const [hasLanded, setHasLanded] = useState(false);
  useLayoutEffect(() => {
    const path = {
      translate: [centreOf(from) ?? "", centreOf(to) ?? ""],
      scale: [1, 1.25, 0.7],
      opacity: [1, 1, 1, 0],
    };
    const flight = tile.current?.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" });
    flight?.addEventListener("finish", () => setHasLanded(true));
    return () => flight?.cancel();
  }, [from, to]);
  if (hasLanded) return null;
  return (
    <span ref={tile} className="pointer-events-none fixed -top-7 -left-7 z-20 w-14 drop-shadow-lg motion-reduce:hidden">
      {face ? <TileFace face={face} /> : <TileBack />}
    </span>
  );
}

/** Tiles that travel across the table to show what a move did. Give it a new key for each move. */
export function Flights({ events, you }: { events: readonly Event[]; you: number | null }): ReactNode {
  return events
    .flatMap((event) => flightsOf(event, you))
    .map((flight, index) => <FlyingTile key={index} {...flight} />);
}
