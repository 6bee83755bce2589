"use client";

import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useWords } from "#words";
import type { Miss, Review } from "@/games/review/public";
import { gameUi } from "../games";
import { ReplayBoard } from "../games/replays";
import { Prompt } from "../match/prompt";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import { useReview } from "../result/use-review";
import { Button } from "../ui/button";
import { Select } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { FairDeal, Sharing } from "./fair-deal";
import { MatchReview } from "./match-review";
import { makeAddress, parseAddress, type ReplayPosition } from "./replay-address";
import { ReplayControls } from "./replay-controls";
import { ReviewCharts } from "./review-charts";
import { seatNames } from "./seat-names";
import { useAddress } from "./use-address";
import { type ReplaySource, useReplayFrames } from "./use-replay-frames";
import { useReplaySteps } from "./use-replay-steps";

const showBoard = (): void => document.querySelector("[data-table]")?.scrollIntoView();

interface ReplayPageProps extends ReplaySource {
  /** Left out for a long match, whose review the browser fetches. */
  readonly firstReview?: Review;
}

/** A finished match opens on its findings, unless the address names a move. */
export function ReplayPage({ firstReview, ...source }: ReplayPageProps): ReactNode {
  const t = useWords();
  const { outline, shareCode } = source;
  const { match, length } = outline;
  const isFinished = match.status === "finished";
  // A designer who had no seat can open the replay, but not the match.
  const isDesignersCopy = match.isPlaytest && match.you === null;
  const query = useSearchParams();
  const [position, setPosition] = useState(() => parseAddress(query, length, match.players.length));
  useAddress(makeAddress(position, shareCode));
  const setStep = useCallback((step: number) => setPosition((before) => ({ ...before, step, flagged: [] })), []);
  const loaded = useReplayFrames(source, position);
  const steps = useReplaySteps(outline, loaded, position.step, setStep);
  const review = useReview(match.id, { shareCode, initialData: firstReview, enabled: isFinished });
  const reviewed = position.reviewed ?? match.you ?? 0;
  const [opensOnMove] = useState(isFinished && position.step > 0);
  useEffect(() => {
    if (opensOnMove) showBoard();
  }, [opensOnMove]);

  const positionOf = ({ step, spots }: Miss): ReplayPosition => ({ ...position, step, eyes: null, flagged: spots });
  function openMiss(miss: Miss): void {
    steps.go(miss.step);
    setPosition(positionOf(miss));
    document.querySelector<HTMLElement>("input[type=range]")?.focus({ preventScroll: true });
    showBoard();
  }

  const { frames, index, eyes, isLoading, error } = loaded;
  const frame = frames[index];
  const flagged = isLoading ? [] : position.flagged;
  const board = frame && <ReplayBoard match={match} frames={frames} step={index} eyes={eyes} flagged={flagged} />;
  const scores = frame && <ScoreStrip match={match} scores={frame.scores} turn={frame.turn} />;
  const trouble = !!error && (
    <>
      <ErrorNotice error={error} />
      <Button onClick={() => loaded.retry()}>{t("ui:tryAgain")}</Button>
    </>
  );
  const move = { move: position.step, last: length - 1 };
  const status = isLoading
    ? t("history:replay.loadingMove", move)
    : flagged.length > 0
      ? t("history:replay.marked")
      : t("history:replay.move", move);
  const findings = isFinished && (
    <MatchReview
      match={match}
      review={review}
      shareCode={shareCode}
      seat={reviewed}
      onSeatChange={(reviewed) => setPosition({ ...position, reviewed })}
      linkTo={(miss) => makeAddress(positionOf(miss), shareCode)}
      onOpen={openMiss}
    />
  );
  return (
    <div className="space-y-4 [--above:2rem]">
      <TableLayout
        title={gameUi(match.game).title}
        match={match}
        announcement=""
        status={scores}
        board={board}
        result={findings}
      >
        <Prompt trouble={trouble} title={t("history:replay.title")} text={status}>
          <ReplayControls steps={steps} step={position.step} last={length - 1} />
        </Prompt>
        {isFinished ? (
          <Select
            label={t("history:replay.seenBy")}
            options={[["", t("history:replay.allFacesUp")], ...seatNames(match, t).entries()]}
            value={position.eyes ?? ""}
            onChange={({ target }) => setPosition({ ...position, eyes: target.value ? Number(target.value) : null })}
          />
        ) : (
          <p className="text-muted">{t("history:replay.stillRunning")}</p>
        )}
        <p className="text-sm text-muted">
          {t("history:replay.help")}{" "}
          {!shareCode && !isDesignersCopy && (
            <Link href={`/m/${match.id}`} prefetch={false} className="link">
              {t("history:replay.backToMatch")}
            </Link>
          )}
        </p>
      </TableLayout>
      {isFinished && (
        <>
          {review.data && <ReviewCharts match={match} review={review.data} seat={reviewed} />}
          <div className="grid items-start gap-4 md:grid-cols-2">
            <FairDeal match={match} shareCode={shareCode} />
            {match.you !== null && <Sharing match={match} />}
          </div>
        </>
      )}
    </div>
  );
}
