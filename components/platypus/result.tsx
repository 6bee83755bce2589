import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Face, ScoreBreakdown, View } from "@/games/platypus/public";
import { message } from "@/messages/message";
import type { MatchView } from "@/server/api/types";
import { ResultScreen } from "../result/result-screen";
import { type CountStep, inTurns } from "../result/use-count-up";
import { judgeResult } from "../result/verdict";
import { Tile } from "./tile";
import { TileFace } from "./tile-art";

const KINDS = ["pairs", "trios"] as const;
type Kind = (typeof KINDS)[number];

interface Step extends CountStep {
  readonly kind: Kind;
}

function stepsOf(breakdown: ScoreBreakdown, seat: number, kind: Kind): Step[] {
  const points = kind === "pairs" ? breakdown.pointsFromPairs : breakdown.pointsFromTrios;
  return breakdown[kind].map((_, __, groups) => ({ seat, kind, points: points / groups.length }));
}

interface GroupsProps {
  readonly kind: Kind;
  readonly groups: readonly { readonly tiles: readonly Face[] }[];
  readonly counted: readonly Step[];
}

/** Every group has its place from the start, and lights up as it is counted. */
function Groups({ kind, groups, counted }: GroupsProps): ReactNode {
  const t = useWords();
  const points = Math.round(counted.reduce((sum, step) => sum + step.points, 0));
  const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <div>
      <p className="text-sm">{t.rich(`platypus:breakdown.${kind}`, { count: counted.length, points, strong })}</p>
      <div aria-hidden className="flex flex-wrap gap-x-1.5 gap-y-1">
        {groups.map(({ tiles }, index) => (
          <span
            key={index}
            className={clsx(
              "flex duration-300 motion-safe:transition",
              index >= counted.length && "scale-50 opacity-15",
            )}
          >
            {tiles.map((face, place) => (
              <span key={place} className="block w-5">
                <TileFace face={face} />
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Counts everybody's pairs, and then their trios. */
export function PlatypusResult({ match, view: { final, endCause } }: { match: MatchView; view: View }): ReactNode {
  const breakdowns = final?.breakdowns ?? [];
  const steps = KINDS.flatMap((kind) => inTurns(breakdowns.map((breakdown, seat) => stepsOf(breakdown, seat, kind))));
  const detail = (seat: number, counted: readonly Step[]): ReactNode =>
    KINDS.map((kind) => (
      <Groups
        key={kind}
        kind={kind}
        groups={breakdowns[seat]?.[kind] ?? []}
        counted={counted.filter((step) => step.seat === seat && step.kind === kind)}
      />
    ));
  // A match can end by a departure during its last round, after an end condition was met.
  const ending = endCause && match.outcome?.cause === endCause ? message(`platypus:end.${endCause}`) : null;
  return (
    <ResultScreen
      match={match}
      verdict={judgeResult(match, ending)}
      steps={steps}
      detail={detail}
      drawFace={(face) => <Tile face={face as Face} className="w-12" />}
    />
  );
}
