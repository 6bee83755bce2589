import type { ReactNode } from "react";
import { useWords } from "#words";
import type { View } from "@/games/platypus/public";
import { seatName } from "../match/names";
import type { Seating } from "../match/session";
import { Tiles } from "./tile";

export function Piles({ match, seats }: { match: Seating; seats: View["seats"] }): ReactNode {
  const t = useWords();
  return (
    <section className="space-y-2 rounded-2xl border border-line bg-card p-3">
      <h2 className="text-lg leading-none">{t("platypus:piles.title")}</h2>
      {seats.map(({ pile }, seat) => (
        <div key={seat}>
          <h3 className="font-sans text-sm font-bold">{t(seatName(match, seat))}</h3>
          {pile.length > 0 ? (
            <Tiles faces={pile.toSorted()} />
          ) : (
            <p className="text-sm text-muted">{t("platypus:piles.empty")}</p>
          )}
        </div>
      ))}
    </section>
  );
}
