import { type ReactNode, useState } from "react";
import type { Miss, Review } from "@/games/review/public";
import type { MatchView } from "@/server/api/types";
import { subject } from "../match/names";
import { Chart } from "../ui/chart";
import { Choice } from "../ui/choice";
import { Section } from "../ui/section";
import { counted } from "../ui/words";
import { AccuracyMap, ForgettingCurve, MemoryFigures } from "./memory-charts";

interface MatchReviewProps {
  readonly match: MatchView;
  readonly review: Review;
  linkTo(miss: Miss): string;
  onOpen(miss: Miss): void;
}

export function MatchReview({ match, review, linkTo, onOpen }: MatchReviewProps): ReactNode {
  const [seat, setSeat] = useState(match.you ?? 0);
  const own = review.seats[seat];
  if (!own) return null;
  const names = match.players.map((_, seat) => subject(match, seat));
  return (
    <Section title="Review">
      {names.length > 1 && (
        <Choice
          legend="Whose memory"
          options={names.map((label, value) => ({ value, label }))}
          value={seat}
          onChange={setSeat}
        />
      )}
      <MemoryFigures memory={own} />
      <h3 className="text-lg">Known matches that were missed</h3>
      {own.misses.length === 0 ? (
        <p className="text-muted">None. Every match that had been shown was taken.</p>
      ) : (
        <ul aria-label="Missed matches" className="flex max-h-56 flex-wrap gap-2 overflow-y-auto p-1">
          {own.misses.map((miss) => (
            <li key={miss.step}>
              <a
                href={linkTo(miss)}
                onClick={(event) => {
                  if (event.ctrlKey || event.metaKey) return;
                  event.preventDefault();
                  onOpen(miss);
                }}
                className="block rounded-xl border border-edge px-3 py-1 leading-tight hover:bg-sunken"
              >
                <span className="block font-bold">Turn {miss.turn}</span>
                <span className="text-sm text-muted">seen {counted(miss.age, "turn")} before</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <div className="grid gap-4 md:grid-cols-2">
        <ForgettingCurve curves={[["Recall", own.curve]]} />
        <AccuracyMap map={own.map} columns={review.columns} />
      </div>
      <Chart
        title="Scores, by turn"
        description="The scores after each turn that changed them."
        categoryLabel="Turn"
        categories={review.scores.map(({ turn }) => String(turn))}
        series={names.map((label, seat) => ({
          label,
          points: review.scores.map(({ scores }) => ({ value: scores[seat] ?? 0 })),
        }))}
        unit="whole"
        isLine
      />
    </Section>
  );
}
