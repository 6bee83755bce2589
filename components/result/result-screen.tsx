import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { message } from "@/messages/message";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { LazyFeedbackForm } from "../playtest/lazy";
import { Loaded } from "../ui/loaded";
import { Banner } from "./banner";
import { Confetti } from "./confetti";
import { MemorySummary } from "./memory-summary";
import { NextSteps } from "./next-steps";
import { Rewards } from "./rewards";
import { ScoreCount } from "./score-count";
import { type CountStep, pointsOf, useCountUp } from "./use-count-up";
import { useResultSounds } from "./use-result-sounds";
import { useReview } from "./use-review";
import { ownSeat, type Verdict } from "./verdict";

interface ResultScreenProps<Step extends CountStep> {
  readonly match: MatchView;
  readonly verdict: Verdict;
  /** What the points are counted by, in order. Null until that is known. */
  readonly steps: readonly Step[] | null;
  /** How a seat's points were made, as far as the count has come. */
  detail(seat: number, counted: readonly Step[]): ReactNode;
  drawFace(face: string): ReactNode;
}

/** The end of a match or a run. The outcome and the ways on need nothing more from the server. */
export function ResultScreen<Step extends CountStep>(props: ResultScreenProps<Step>): ReactNode {
  const { match, verdict, steps, detail, drawFace } = props;
  const { id } = match;
  const count = useCountUp(steps?.length ?? null);
  const { counted, isDone, isFresh } = count;
  useResultSounds(count, steps?.length ?? 0, verdict.mood);
  const review = useReview(id);
  const rewardsQuery = useTRPC().progress.rewards.queryOptions({ id }, { enabled: ownSeat(match) !== null });
  const { data: rewards } = useQuery(rewardsQuery);
  // On a phone the badges themselves stand below the first screen.
  const badgeNote = rewards?.badges.length ? [message("result:rewards.count", { count: rewards.badges.length })] : [];
  const soFar = steps?.slice(0, counted) ?? [];
  return (
    <div className="mx-auto w-full max-w-3xl rounded-3xl border border-line bg-card shadow-card">
      <Banner verdict={{ ...verdict, notes: [...verdict.notes, ...badgeNote] }} isFresh={isFresh} />
      {isFresh && isDone && verdict.mood === "win" && <Confetti />}
      <div className="grid items-start gap-2 px-3 pt-3 pb-1 sm:px-4 sm:pt-4 md:grid-cols-2 md:gap-3">
        <ScoreCount
          match={match}
          shown={(seat) => (isDone ? (match.scores[seat] ?? 0) : pointsOf(soFar, seat))}
          detail={(seat) => detail(seat, soFar)}
        />
        {match.isPlaytest && match.you !== null && <LazyFeedbackForm id={id} className="md:order-last md:col-span-2" />}
        <div className="min-w-0 space-y-2">
          <div aria-live="polite" className="empty:hidden">
            {rewards && <Rewards rewards={rewards} />}
          </div>
          <Loaded query={review}>{(data) => <MemorySummary match={match} review={data} drawFace={drawFace} />}</Loaded>
        </div>
      </div>
      <NextSteps match={match} nextBot={rewards?.ladder?.next ?? null} />
    </div>
  );
}
