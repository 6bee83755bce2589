"use client";

import { type ReactNode, useMemo, useState } from "react";
import { useWords } from "#words";
import { ReplayBoard } from "../games/replays";
import { ReplayControls } from "../history/replay-controls";
import { type LoadedFrames, type ReplaySource, useReplayFrames } from "../history/use-replay-frames";
import { useReplaySteps } from "../history/use-replay-steps";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { alignTurns } from "./align-turns";

export interface ComparedAttempt extends ReplaySource {
  readonly name: string;
}

function Side({ attempt, loaded }: { attempt: ComparedAttempt; loaded: LoadedFrames }): ReactNode {
  const t = useWords();
  const { match } = attempt.outline;
  const { frames, index, eyes, error } = loaded;
  const scores = frames[index]?.scores;
  const own = match.players.findIndex(({ isBot }) => !isBot);
  const points = scores?.[own] ?? 0;
  const others = scores?.filter((_score, seat) => seat !== own) ?? [];
  return (
    <section aria-label={t.player(attempt.name)} className="min-w-0 space-y-2">
      <h2 className="truncate text-center text-lg">{t.player(attempt.name)}</h2>
      {scores && (
        <>
          <p className="text-center font-bold text-accent tabular-nums">
            {others.length > 0
              ? t("challenges:compare.duel", { points, botPoints: Math.max(...others) })
              : t("challenges:compare.points", { points })}
          </p>
          <ReplayBoard match={match} frames={frames} step={index} eyes={eyes} flagged={[]} />
        </>
      )}
      <ErrorNotice error={error} />
      {!!error && <Button onClick={() => loaded.retry()}>{t("ui:tryAgain")}</Button>}
    </section>
  );
}

/** Two attempts at one deal under one set of controls. */
export function SideBySide({ left, right }: { left: ComparedAttempt; right: ComparedAttempt }): ReactNode {
  const t = useWords();
  const { steps, turnStarts } = useMemo(() => alignTurns([left.outline, right.outline]), [left, right]);
  const [step, setStep] = useState(0);
  const [leftStep = 0, rightStep = 0] = steps[step] ?? [];
  const allFacesUp = { eyes: null, flagged: [], reviewed: null };
  const leftFrames = useReplayFrames(left, { ...allFacesUp, step: leftStep });
  const rightFrames = useReplayFrames(right, { ...allFacesUp, step: rightStep });
  // With no frames of its own, it plays at an even pace.
  const both = { ...leftFrames, frames: [], isLoading: leftFrames.isLoading || rightFrames.isLoading };
  const controls = useReplaySteps({ ...left.outline, length: steps.length, turnStarts }, both, step, setStep);
  const turn = turnStarts.filter((start) => start <= step).length;
  return (
    <div className="space-y-3 [--above:9rem]">
      <div className="grid grid-cols-2 gap-2 sm:gap-6">
        <Side attempt={left} loaded={leftFrames} />
        <Side attempt={right} loaded={rightFrames} />
      </div>
      <div className="sticky bottom-2 z-10 mx-auto max-w-md rounded-2xl border border-line bg-card px-3 py-2">
        <p role="status" className="text-center font-bold">
          {t("challenges:compare.turn", { turn, turns: turnStarts.length })}
        </p>
        <ReplayControls steps={controls} step={step} last={steps.length - 1} />
      </div>
    </div>
  );
}
