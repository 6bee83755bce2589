import { useQuery } from "@tanstack/react-query";
import { memo, type ReactNode } from "react";
import { useWords } from "#words";
import type { Review } from "@/games/review/public";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { Chart } from "../ui/chart";
import { Choice } from "../ui/choice";
import { Loaded } from "../ui/loaded";
import { Section } from "../ui/section";
import { AccuracyMap, ForgettingCurve, MemoryFigures } from "./memory-charts";
import { MissedMatches, type MissLinks } from "./missed-matches";
import { seatNames } from "./seat-names";
import { Standings } from "./standings";

const MOST_CHART_POINTS = 300;

interface ChartsProps {
  readonly match: MatchView;
  readonly review: Review;
  readonly seat: number;
}

/** Memoised, since the page is drawn again at each step of the replay. */
const ReviewCharts = memo(function ReviewCharts({ match, review, seat }: ChartsProps): ReactNode {
  const t = useWords();
  const { curve = [], map = [] } = review.seats[seat] ?? {};
  const stride = Math.ceil(review.scores.length / MOST_CHART_POINTS);
  const turns = review.scores.filter((_, index, all) => index % stride === 0 || index === all.length - 1);
  return (
    <>
      <div className="grid gap-4 md:grid-cols-2">
        <ForgettingCurve curves={[[t("history:memory.recall"), curve]]} />
        <AccuracyMap map={map} columns={review.columns} />
      </div>
      <Chart
        title={t("history:review.scores")}
        description={t(stride > 1 ? "history:review.someScoresHelp" : "history:review.scoresHelp")}
        categoryLabel={t("history:review.turn")}
        categories={turns.map(({ turn }) => t.number(turn))}
        series={seatNames(match, t).map((label, seat) => ({
          label,
          points: turns.map(({ scores }) => ({ value: scores[seat] ?? 0 })),
        }))}
        unit="whole"
        isLine
      />
    </>
  );
});

interface MatchReviewProps extends MissLinks {
  readonly match: MatchView;
  readonly shareCode: string | undefined;
  readonly seat: number;
  onSeatChange(seat: number): void;
}

export function MatchReview({ match, shareCode, seat, onSeatChange, ...links }: MatchReviewProps): ReactNode {
  const t = useWords();
  const trpc = useTRPC();
  const query = useQuery(trpc.history.review.queryOptions({ id: match.id, shareCode }, { staleTime: "static" }));
  const own = query.data?.seats[seat];
  return (
    <Section title={t("history:review.title")}>
      {match.players.length > 1 && (
        <>
          <Standings match={match} />
          <Choice
            legend={t("history:review.whose")}
            options={seatNames(match, t).map((label, value) => ({ value, label }))}
            value={seat}
            onChange={onSeatChange}
          />
        </>
      )}
      <Loaded query={query}>
        {(review) =>
          own && (
            <>
              <MemoryFigures memory={own} />
              <h3 className="text-lg">{t("history:review.misses")}</h3>
              <MissedMatches key={seat} misses={own.misses} {...links} />
              <ReviewCharts match={match} review={review} seat={seat} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
