import { memo, type ReactNode } from "react";
import { useWords } from "#words";
import type { Review } from "@/games/review/public";
import type { MatchView } from "@/server/api/types";
import { Chart } from "../ui/chart";
import { Section } from "../ui/section";
import { AccuracyMap, ForgettingCurve } from "./memory-charts";
import { seatNames } from "./seat-names";

const MOST_CHART_POINTS = 300;

interface ChartsProps {
  readonly match: MatchView;
  readonly review: Review;
  readonly seat: number;
}

/** Memoised, since the page is drawn again at each step of the replay. */
export const ReviewCharts = memo(function ReviewCharts({ match, review, seat }: ChartsProps): ReactNode {
  const t = useWords();
  const { curve = [], map = [] } = review.seats[seat] ?? {};
  const stride = Math.ceil(review.scores.length / MOST_CHART_POINTS);
  const turns = review.scores.filter((_, index, all) => index % stride === 0 || index === all.length - 1);
  return (
    <Section title={t("history:review.charts")}>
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
    </Section>
  );
});
