import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Face, View } from "@/games/cascade/public";
import { message } from "@/messages/message";
import type { MatchView, PersonalBest } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { ResultScreen } from "../result/result-screen";
import { type CountStep, inTurns, pointsOf } from "../result/use-count-up";
import { useReview } from "../result/use-review";
import { judgeResult, type Verdict } from "../result/verdict";
import { CardFace } from "./card";
import { faceName } from "./face-name";

interface Chain extends CountStep {
  readonly length: number;
}

const CAUSES = ["target", "overflow", "resign"] as const;

function judgeRun(match: MatchView, level: number, best: PersonalBest | undefined): Verdict {
  const { id, outcome, scores, you, closesAt } = match;
  const ending = CAUSES.find((cause) => cause === outcome?.cause) ?? (closesAt ? "closed" : "timeout");
  const reached = message("cascade:run.reached", { points: scores[0] ?? 0, level });
  if (you === null) return { mood: "watched", title: message("cascade:run.over"), notes: [reached] };
  const isBest = best?.matchId === id;
  const title = message(`cascade:run.ending.${ending}`);
  if (isBest && ending !== "target") {
    return {
      mood: "win",
      title: message("cascade:run.newBest"),
      notes: [message(`cascade:run.cause.${ending}`), reached],
    };
  }
  const record = best
    ? [isBest ? message("cascade:run.isBest") : message("cascade:run.best", { score: best.score })]
    : [];
  return { mood: ending === "target" ? "win" : "loss", title, notes: [reached, ...record] };
}

/** The player's best under this run's rules, as it stands now that the run is over. */
function usePersonalBest({ seats, you, dailyOn, ruleset }: MatchView): PersonalBest | undefined {
  const options = { enabled: seats === 1 && you !== null && dailyOn === null, refetchOnMount: "always" } as const;
  const { data, isFetchedAfterMount } = useQuery(useTRPC().match.bests.queryOptions(undefined, options));
  return isFetchedAfterMount ? data?.find((best) => best.ruleset.id === ruleset.id) : undefined;
}

/** A row for each length of chain, which fills as its chains are counted. */
function Chains({ seat, all, counted }: { seat: number; all: readonly Chain[]; counted: readonly Chain[] }): ReactNode {
  const t = useWords();
  const lengths = new Set(all.flatMap((chain) => (chain.seat === seat ? [chain.length] : [])));
  return [...lengths]
    .sort((a, b) => a - b)
    .map((length) => {
      const chains = counted.filter((chain) => chain.seat === seat && chain.length === length);
      return (
        <p key={length} className={clsx("flex items-center gap-2 text-sm", chains.length === 0 && "invisible")}>
          <span className="shrink-0">{t("cascade:run.chains", { count: chains.length, length })}</span>
          <span aria-hidden data-decoration className="flex min-w-0 grow gap-0.5 overflow-clip">
            {Array.from({ length }, (_, card) => (
              <span key={card} className="h-2.5 w-3.5 rounded-xs bg-accent" />
            ))}
          </span>{" "}
          <strong className="shrink-0 tabular-nums">{t("match:points", { points: pointsOf(chains, seat) })}</strong>
        </p>
      );
    });
}

function Card({ face }: { face: Face }): ReactNode {
  return (
    <span role="img" aria-label={useWords()(faceName(face))} className="block h-10 w-14">
      <CardFace face={face} />
    </span>
  );
}

/** Counts chain by chain, for a solo run as for a match. */
export function CascadeResult({ match, view: { solo, endCause } }: { match: MatchView; view: View }): ReactNode {
  const best = usePersonalBest(match);
  const highlights = useReview(match.id).data?.highlights;
  const steps = highlights
    ? inTurns(highlights.map(({ chains }, seat) => chains.map((chain) => ({ ...chain, seat }))))
    : null;
  const ending = endCause && message(`cascade:end.${endCause}`);
  return (
    <ResultScreen
      match={match}
      verdict={solo ? judgeRun(match, solo.level, best) : judgeResult(match, ending)}
      steps={steps}
      detail={(seat, counted) => <Chains seat={seat} all={steps ?? []} counted={counted} />}
      drawFace={(face) => <Card face={face as Face} />}
    />
  );
}
