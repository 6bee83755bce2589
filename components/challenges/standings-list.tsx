"use client";

import { clsx } from "clsx";
import { History } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView, StandingLine } from "@/server/api/types";
import { RankBadge } from "../ui/rank-badge";
import { Empty } from "../ui/rows";
import { formatScore } from "./wording";

function Line({ line, challenge: { bot, replayCode } }: { line: StandingLine; challenge: ChallengeView }): ReactNode {
  const t = useWords();
  const { name, rank, score, status, isYou, matchId } = line;
  const hasLeft = status === "resigned" || status === "unfinished";
  return (
    <li value={rank} className={clsx("flex min-h-12 items-center gap-2.5 px-2 py-1", isYou && "bg-accent-soft")}>
      <RankBadge rank={rank} />
      <span className="min-w-0 leading-tight">
        <span className="block truncate font-bold">{t.player(name)}</span>
        {hasLeft && <span className="block text-sm text-muted">{t(`challenges:left.${status}`)}</span>}
      </span>
      {isYou && <span className="shrink-0 text-sm font-bold text-accent">{t("challenges:standings.you")}</span>}
      <span className="ml-auto shrink-0 font-display text-lg font-semibold tabular-nums">
        {formatScore(t, score, bot !== null)}
      </span>
      {matchId && (
        <Link
          href={`/m/${matchId}/replay?share=${replayCode}`}
          prefetch={false}
          aria-label={t("challenges:standings.replay", { name })}
          title={t("challenges:standings.replay", { name })}
          className="grid size-11 shrink-0 place-items-center rounded-full text-accent hover:bg-sunken"
        >
          <History aria-hidden className="size-5" />
        </Link>
      )}
    </li>
  );
}

/** The first `most` lines, and the viewer's own wherever it stands. */
export function StandingsList({ challenge, most }: { challenge: ChallengeView; most?: number }): ReactNode {
  const t = useWords();
  const { standings, own, status, ended, playing } = challenge;
  const lines = standings.slice(0, most);
  if (own?.result && !lines.some(({ isYou }) => isYou)) {
    lines.push(
      standings.find(({ isYou }) => isYou) ?? { ...own.result, status: own.status, isYou: true, matchId: null },
    );
  }
  return (
    <>
      {lines.length === 0 ? (
        <Empty>{t(`challenges:standings.empty.${status}`)}</Empty>
      ) : (
        <ol aria-label={t("challenges:standings.title")} className="-mx-2 divide-y divide-line">
          {lines.map((line, place) => (
            <Line key={place} line={line} challenge={challenge} />
          ))}
        </ol>
      )}
      {(ended > lines.length || playing > 0) && (
        <p className="text-sm text-muted">{t("challenges:standings.counts", { ended, playing })}</p>
      )}
    </>
  );
}
