import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { Figures } from "../ui/figures";
import { ShareButton } from "../ui/share-button";
import { Countdown } from "./countdown";
import { dailyPath, pathOf } from "./paths";
import { shareLines } from "./share-lines";
import { Spread } from "./spread";
import { formatScore } from "./wording";

/** How the viewer's ended attempt stands. It holds scores and ranks, and nothing of the board. */
export function OwnResult({ challenge }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  const { own, ended, daily, status, game, club } = challenge;
  if (!own?.result) return null;
  const { score, rank, botPoints } = own.result;
  const isMargin = botPoints !== null;
  const isToday = daily !== null && daily.day === daily.today;
  const lines = shareLines(t, challenge);
  const figures: [string, ReactNode][] = [
    [t("challenges:result.placeLabel", { status }), t("challenges:result.place", { rank, ended })],
  ];
  if (isToday) figures.push([t("challenges:result.streak", { days: daily.streak }), t.number(daily.streak)]);
  return (
    <div className="space-y-4">
      <p className="text-center">
        <strong className="block font-display text-6xl font-semibold text-accent">
          {formatScore(t, score, isMargin)}
        </strong>{" "}
        {isMargin
          ? t("challenges:result.margin", { points: score + botPoints, botPoints })
          : t("challenges:result.points", { points: score })}
        {own.status !== "finished" && (
          <span className="block text-sm text-muted">
            {t(isMargin ? "challenges:result.forfeit" : "challenges:result.cutShort", { status: own.status })}
          </span>
        )}
      </p>
      <Figures figures={figures} />
      <Spread challenge={challenge} />
      <div className="flex flex-wrap items-center gap-3 rounded-2xl bg-sunken p-3">
        <p className="grow text-sm leading-snug whitespace-pre-line">{lines}</p>
        <ShareButton
          look="primary"
          className="grow"
          text={lines}
          url={isToday ? dailyPath(game, { club: club?.id }) : pathOf(challenge)}
        >
          {t("challenges:share.result")}
        </ShareButton>
      </div>
      {isToday && (
        <p className="text-center font-bold">
          {t.rich("challenges:result.next", { time: () => <Countdown until={daily.nextAt} /> })}
        </p>
      )}
    </div>
  );
}
