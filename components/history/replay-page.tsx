"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Miss, Review } from "@/games/review/public";
import type { MatchReplay } from "@/server/api/types";
import { api } from "../api/client";
import { gameUi } from "../games";
import { gameReplay } from "../games/replays";
import { subject } from "../match/names";
import { Prompt } from "../match/prompt";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import { Select } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { FairDeal, Sharing } from "./fair-deal";
import { MatchReview } from "./match-review";
import { ReplayControls } from "./replay-controls";
import { useReplaySteps } from "./use-replay-steps";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 250;

export interface Moment {
  readonly step: number;
  readonly eyes: number | null;
  readonly flagged: readonly number[];
}

interface ReplayPageProps {
  readonly replay: MatchReplay;
  readonly review: Review | null;
  readonly opening: Moment;
  readonly shareCode: string | undefined;
}

function addressOf({ step, eyes, flagged }: Moment, share: string | undefined): string {
  const query = { share, move: step, eyes, mark: flagged.join("-") || null };
  return `?${new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value === null || value === undefined ? [] : [[key, String(value)]])))}`;
}

const momentOf = ({ step, spots }: Miss): Moment => ({ step, eyes: null, flagged: spots });

export function ReplayPage({ replay, review, opening, shareCode }: ReplayPageProps): ReactNode {
  const { match } = replay;
  const { id } = match;
  const [moment, setMoment] = useState(opening);
  const { data = { ...replay, eyes: opening.eyes }, error } = useQuery({
    queryKey: ["replay", id, match.revision, moment.eyes],
    queryFn: async () => ({
      ...(moment.eyes === opening.eyes ? replay : await api.history.replay.query({ id, shareCode, eyes: moment.eyes })),
      eyes: moment.eyes,
    }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const { frames, eyes } = data;
  const step = Math.min(moment.step, frames.length - 1);
  const setStep = useCallback((step: number) => setMoment(({ eyes }) => ({ step, eyes, flagged: [] })), []);
  const steps = useReplaySteps(frames, step, setStep);
  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState(history.state, "", addressOf(moment, shareCode)),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [moment, shareCode]);

  function open(miss: Miss): void {
    steps.go(miss.step);
    setMoment(momentOf(miss));
    document.querySelector<HTMLElement>("input[type=range]")?.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  }

  const Replay = gameReplay(match.game);
  const { scores = [], turn = null } = frames[step] ?? {};
  const board = (
    <>
      <ScoreStrip match={match} scores={scores} turn={turn} />
      <Replay match={match} frames={frames} step={step} eyes={eyes} flagged={moment.flagged} />
    </>
  );
  const views = [
    ["", "All faces up"] as const,
    ...match.players.map((_, seat) => [seat, subject(match, seat)] as const),
  ];
  return (
    <div className="space-y-4 [--above:2rem]">
      <TableLayout title={gameUi(match.game).title} match={match} announcement="" board={board}>
        <Prompt
          trouble={<ErrorNotice error={error} />}
          title="Replay"
          text={moment.flagged.length > 0 ? "The marked tiles had been seen." : `Move ${step} of ${frames.length - 1}`}
        >
          <ReplayControls steps={steps} step={step} last={frames.length - 1} />
        </Prompt>
        {review ? (
          <Select
            label="Seen by"
            options={views}
            value={moment.eyes ?? ""}
            onChange={({ target }) => setMoment({ ...moment, eyes: target.value === "" ? null : Number(target.value) })}
          />
        ) : (
          <p className="text-muted">The match is still running, so this shows only the faces that its recall allows.</p>
        )}
        <p className="text-sm text-muted">
          On the controls, arrow keys step, and Page Up and Page Down jump by turn. The page's address leads to the move
          that is shown.{" "}
          {!shareCode && (
            <Link href={`/m/${id}`} prefetch={false} className="link">
              Back to the match
            </Link>
          )}
        </p>
      </TableLayout>
      {review && (
        <>
          <MatchReview
            match={match}
            review={review}
            linkTo={(miss) => addressOf(momentOf(miss), shareCode)}
            onOpen={open}
          />
          <div className="grid items-start gap-4 md:grid-cols-2">
            <FairDeal match={match} shareCode={shareCode} />
            {match.you !== null && <Sharing match={match} />}
          </div>
        </>
      )}
    </div>
  );
}
