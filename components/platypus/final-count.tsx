import type { ReactNode } from "react";
import { useWords } from "#words";
import { cellName, type Face, type View } from "@/games/platypus/public";
import { who } from "../match/names";
import { Standings } from "../match/standings";
import { Disclosure } from "../ui/disclosure";
import { Breakdown } from "./breakdown";
import type { PlatypusSession } from "./session";
import { Tiles } from "./tile";

interface FinalCountProps {
  readonly session: PlatypusSession;
  readonly final: NonNullable<View["final"]>;
}

function HiddenTiles({ session: { match }, final }: FinalCountProps): ReactNode {
  const t = useWords();
  const places: { name: string; tiles: readonly Face[] }[] = [
    ...final.hands.map((tiles, seat) => ({ name: t("platypus:handOf", who(match, seat)), tiles })),
    ...final.decks.map((deck, index) => ({
      name: t("platypus:final.deck", { deck: index + 1 }),
      tiles: deck.toReversed(),
    })),
    ...final.board.map((stack, cell) => ({
      name: t("platypus:final.under", { cell: cellName(cell, match.view.columns) }),
      tiles: stack.slice(0, -1),
    })),
  ];
  return (
    <Disclosure title={t("platypus:final.hidden")}>
      {places
        .filter(({ tiles }) => tiles.length > 0)
        .map(({ name, tiles }, index) => (
          <div key={index}>
            <p className="text-sm font-bold">{name}</p>
            <Tiles faces={tiles} />
          </div>
        ))}
    </Disclosure>
  );
}

export function FinalCount({ session, final }: FinalCountProps): ReactNode {
  function detail(seat: number): ReactNode {
    const breakdown = final.breakdowns[seat];
    return breakdown && <Breakdown breakdown={breakdown} />;
  }
  return (
    <>
      {/* A match on the server has the result screen for this. */}
      {!session.remote && <Standings match={session.match} detail={detail} />}
      <HiddenTiles session={session} final={final} />
    </>
  );
}
