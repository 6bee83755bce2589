import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import { translateText } from "@/messages/translator";
import type { MatchSummary } from "@/server/api/types";
import { gameUi } from "../games";
import { matchTitle } from "../games/match-title";
import { paceName } from "../match/paces";
import { TimeLeft } from "../match/time-left";
import { type Badge, matchBadge } from "./match-badge";
import { TimeAgo } from "./time-ago";

const TONES: Record<Badge["tone"], string> = {
  act: "bg-accent text-on-accent forced-colors:border-2",
  won: "bg-good-soft text-good",
  plain: "bg-sunken text-muted max-sm:text-xs",
};

function Scores({ match: { players, scores, you, device } }: { match: MatchSummary }): ReactNode {
  const t = useWords();
  const parts = players.map(({ name }, seat) => {
    const score = scores[seat] ?? 0;
    return seat === you && !device ? t("match-card:yourScore", { score }) : t("match-card:score", { name, score });
  });
  // A score stays on the line of its name.
  const line = parts.map((part) => part.replace(/ (?=\d+$)/, "\u00a0")).join(" · ");
  return <span className="block text-sm font-bold">{line}</span>;
}

function Timing({ match }: { match: MatchSummary }): ReactNode {
  const t = useWords();
  if (match.status === "open") return <span>{t(paceName(match.turnSeconds))}</span>;
  return match.deadlineAt && match.seats > 1 ? <TimeLeft until={match.deadlineAt} /> : <TimeAgo at={match.updatedAt} />;
}

export function MatchCard({ match }: { match: MatchSummary }): ReactNode {
  const t = useWords();
  const { Picture } = gameUi(match.game);
  const { label, tone } = matchBadge(match);
  return (
    <Link
      href={`/m/${match.id}`}
      prefetch={false}
      className="flex h-full items-center gap-3 rounded-2xl border border-line bg-card p-2.5 shadow-card hover:border-accent"
    >
      <span className="w-14 shrink-0 sm:w-18">
        <Picture />
      </span>
      <span className="min-w-0 grow">
        <span className="line-clamp-2 font-display text-lg leading-tight font-semibold">{t(matchTitle(match))}</span>
        {(match.status === "playing" || match.status === "finished") && <Scores match={match} />}
        <span className="block text-sm text-muted">
          {match.origin === "daily" || match.origin === "challenge"
            ? t(`match-card:${match.origin}`)
            : translateText(t, rulesetName(match.ruleset.name))}{" "}
          · <Timing match={match} />
          {match.device && <span> · {t("match-card:oneDevice")}</span>}
          {match.unread > 0 && (
            <strong className="text-accent"> · {t("match-card:unread", { count: match.unread })}</strong>
          )}
        </span>
      </span>
      <span
        className={clsx(
          "max-w-25 shrink-0 rounded-xl px-2 py-1 text-center text-sm leading-tight font-bold sm:max-w-28",
          TONES[tone],
        )}
      >
        {t(label)}
      </span>
    </Link>
  );
}
