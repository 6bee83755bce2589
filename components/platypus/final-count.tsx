import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { cellName, type Face, type Rules, type View } from "@/games/platypus/public";
import type { MatchView } from "@/server/api/types";
import { subject } from "../match/names";
import { Disclosure } from "../ui/disclosure";
import { counted } from "../ui/words";
import { Breakdown } from "./breakdown";
import { Tiles } from "./tile";

interface FinalCountProps {
  readonly match: MatchView;
  readonly final: NonNullable<View["final"]>;
}

function HiddenTiles({ match, final }: FinalCountProps): ReactNode {
  const { columns } = match.rules as Rules;
  const places: [name: string, tiles: readonly Face[]][] = [
    ...final.hands.map((hand, seat): [string, Face[]] => [`Hand: ${subject(match, seat)}`, [...hand]]),
    ...final.decks.map((deck, index): [string, Face[]] => [`Deck ${index + 1}, from the top`, deck.toReversed()]),
    ...final.board.map((stack, cell): [string, Face[]] => [`Under ${cellName(cell, columns)}`, stack.slice(0, -1)]),
  ];
  return (
    <Disclosure title="Hands, decks and buried tiles">
      {places
        .filter(([, tiles]) => tiles.length > 0)
        .map(([name, tiles]) => (
          <div key={name}>
            <p className="text-sm font-bold">{name}</p>
            <Tiles faces={tiles} />
          </div>
        ))}
    </Disclosure>
  );
}

export function FinalCount({ match, final }: FinalCountProps): ReactNode {
  const ranked = final.breakdowns.map((breakdown, seat) => ({ ...breakdown, seat })).sort((a, b) => b.total - a.total);
  return (
    <>
      <ol aria-label="Final count" className="space-y-2">
        {ranked.map(({ seat, ...breakdown }) => (
          <li key={seat} className="space-y-2 rounded-2xl border border-line bg-card p-3">
            <h3 className="flex items-center gap-2 text-lg">
              {match.outcome?.winners.includes(seat) && <Trophy aria-label="Winner" className="size-5 text-warn" />}
              <span className="min-w-0 grow truncate">{subject(match, seat)}</span>{" "}
              <span className="shrink-0">{counted(breakdown.total, "point")}</span>
            </h3>
            <Breakdown breakdown={breakdown} />
          </li>
        ))}
      </ol>
      <HiddenTiles match={match} final={final} />
    </>
  );
}
