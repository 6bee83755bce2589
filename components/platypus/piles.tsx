import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { subject } from "../match/names";
import type { Scene } from "./scene";
import { Tiles } from "./tile";

export function Piles({ match, seats }: { match: MatchView; seats: Scene["seats"] }): ReactNode {
  return (
    <section className="space-y-2 rounded-2xl border border-line bg-card p-3">
      <h2 className="text-lg leading-none">Scoring piles</h2>
      {seats.map(({ pile }, seat) => (
        <div key={seat}>
          <h3 className="font-sans text-sm font-bold">{subject(match, seat)}</h3>
          {pile.length > 0 ? <Tiles faces={pile.toSorted()} /> : <p className="text-sm text-muted">Nothing yet</p>}
        </div>
      ))}
    </section>
  );
}
