import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchSummary } from "@/server/api/types";
import { gameUi } from "../games";
import { matchTitle } from "../games/match-title";
import { paceName } from "../match/paces";
import { TimeLeft } from "../match/time-left";
import { listOf } from "../ui/words";
import { TimeAgo } from "./time-ago";

const TONES = {
  act: "bg-accent text-on-accent",
  won: "bg-good-soft text-good",
  plain: "bg-sunken text-muted",
} as const;

function standing({
  you,
  turn,
  players,
  seats,
  outcome,
  isPublic,
  status,
}: MatchSummary): [string, keyof typeof TONES] {
  if (you === null)
    return [
      status === "playing" ? "Watch" : isPublic ? `Join, ${players.length}\u00a0of\u00a0${seats}` : "Answer",
      "act",
    ];
  if (outcome?.winners.includes(you)) return [outcome.winners.length > 1 ? "Shared win" : "You won", "won"];
  if (outcome?.winners.length === 0) return ["Over", "plain"];
  if (outcome) return [`${listOf(outcome.winners.map((seat) => players[seat]?.name ?? ""))} won`, "plain"];
  if (turn === null) return [`${players.length} of ${seats} seated`, "plain"];
  if (players[you]?.hasLeft) return ["You left", "plain"];
  return turn === you ? ["Play", "act"] : [`${players[turn]?.name} to move`, "plain"];
}

export function MatchCard({ match }: { match: MatchSummary }): ReactNode {
  const t = useWords();
  const { id, you, players, scores, status } = match;
  const { Picture } = gameUi(match.game);
  const [label, tone] = standing(match);
  const scoreLine = players.map(({ name }, seat) => `${seat === you ? "You" : name}\u00a0${scores[seat]}`).join(" · ");
  return (
    <Link
      href={`/m/${id}`}
      prefetch={false}
      className="flex h-full items-center gap-3 rounded-2xl border border-line bg-card p-2.5 shadow-card hover:border-accent"
    >
      <span className="w-14 shrink-0 sm:w-18">
        <Picture />
      </span>
      <span className="min-w-0 grow">
        <span className="line-clamp-2 font-display text-lg leading-tight font-semibold">{t(matchTitle(match))}</span>
        {status !== "open" && <span className="block text-sm font-bold">{scoreLine}</span>}
        <span className="block text-sm text-muted">
          {match.dailyOn ? "Daily challenge" : match.ruleset.name} ·{" "}
          {status === "open" ? (
            t(paceName(match.turnSeconds))
          ) : match.deadlineAt && match.seats > 1 ? (
            <TimeLeft until={match.deadlineAt} />
          ) : (
            <TimeAgo at={match.updatedAt} />
          )}
          {match.unread > 0 && <strong className="text-accent"> · {match.unread}&nbsp;unread</strong>}
        </span>
      </span>
      <span
        className={clsx(
          "max-w-20 sm:max-w-28 shrink-0 rounded-xl px-2 py-1 text-center text-sm leading-tight font-bold",
          TONES[tone],
        )}
      >
        {label}
      </span>
    </Link>
  );
}
