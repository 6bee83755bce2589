import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { TimeLeft } from "../../match/time-left";
import { hasWon, isYours, nameOf, type Pairing } from "./names";

interface PairingProps {
  readonly season: SeasonView;
  readonly pairing: Pairing;
}

function noteOn(
  pairing: Pairing,
  entrant: number,
): "toMove" | "forfeit" | "won" | "byLot" | "bye" | "tie" | "unplayed" | null {
  const { result } = pairing;
  if (pairing.waitingFor.includes(entrant)) return "toMove";
  if (pairing.forfeited.includes(entrant)) return "forfeit";
  if (hasWon(pairing, entrant)) return "won";
  if (result === "bye") return result;
  if (result !== "tie" && result !== "unplayed") return null;
  return pairing.survivor === entrant ? "byLot" : result;
}

function Side({ season, pairing, entrant }: PairingProps & { entrant: number }): ReactNode {
  const t = useWords();
  const note = noteOn(pairing, entrant);
  const isAhead = note === "won" || note === "byLot";
  return (
    <p className="flex items-baseline gap-2">
      <span className={clsx("min-w-0 grow wrap-anywhere", isAhead && "font-bold")}>
        {t.player(nameOf(season, entrant))}
      </span>
      {note && (
        <span
          className={clsx(
            "flex shrink-0 flex-col items-end text-sm",
            isAhead ? "font-bold text-good" : note === "toMove" ? "font-bold text-accent" : "text-muted",
          )}
        >
          {t(`seasons:pairing.${note}`)}
          {note === "toMove" && pairing.deadlineAt && <TimeLeft until={pairing.deadlineAt} />}
        </span>
      )}
    </p>
  );
}

/** Two names, one above the other. Only its own players can open a match. */
export function PairingCard({ season, pairing }: PairingProps): ReactNode {
  const t = useWords();
  const { first, second, matchId, leg } = pairing;
  const isOwn = isYours(season, pairing);
  return (
    <div
      className={clsx(
        "relative flex items-center gap-1 rounded-xl border px-3 py-2",
        isOwn ? "border-accent bg-accent-soft" : "border-line",
      )}
    >
      <div className="min-w-0 grow">
        {leg > 0 && <p className="text-sm text-muted">{t("seasons:pairing.replay", { leg })}</p>}
        <Side season={season} pairing={pairing} entrant={first} />
        {second !== null && <Side season={season} pairing={pairing} entrant={second} />}
      </div>
      {isOwn && matchId && (
        <Link
          href={`/m/${matchId}`}
          prefetch={false}
          aria-label={t("seasons:pairing.open")}
          className="-mr-1 after:absolute after:inset-0"
        >
          <ChevronRight aria-hidden className="size-6 text-accent" />
        </Link>
      )}
    </div>
  );
}

export function PairingList({ season, pairings }: { season: SeasonView; pairings: readonly Pairing[] }): ReactNode {
  const ownFirst = [...pairings].sort((a, b) => Number(isYours(season, b)) - Number(isYours(season, a)));
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-2">
      {ownFirst.map((pairing) => (
        <li key={`${pairing.slot}:${pairing.leg}`}>
          <PairingCard season={season} pairing={pairing} />
        </li>
      ))}
    </ul>
  );
}
