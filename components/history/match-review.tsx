import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useWords } from "#words";
import type { Review } from "@/games/review/public";
import type { MatchView } from "@/server/api/types";
import { ShareResult } from "../result/share-result";
import { Choice } from "../ui/choice";
import { Loaded } from "../ui/loaded";
import { MemoryFigures } from "./memory-charts";
import { MissedMatches, type MissLinks, MomentLink } from "./missed-matches";
import { seatNames } from "./seat-names";
import { Standings } from "./standings";

function Findings({ review, seat, ...links }: MissLinks & { review: Review; seat: number }): ReactNode {
  const t = useWords();
  const memory = review.seats[seat];
  const highlights = review.highlights[seat];
  if (!memory || !highlights) return null;
  const { best, streak } = highlights;
  return (
    <>
      <MemoryFigures memory={memory} />
      {best && (
        <>
          <h3 className="text-lg">{t("result:memory.best")}</h3>
          <div className="flex items-center gap-3 px-1">
            <MomentLink moment={{ ...best, step: best.step + 1, spots: [] }} {...links} />
            <p className="min-w-0 flex-1 text-sm text-muted">{t("history:review.streak", { streak })}</p>
          </div>
        </>
      )}
      <h3 className="text-lg">{t("history:review.misses")}</h3>
      <MissedMatches key={seat} misses={memory.misses} {...links} />
    </>
  );
}

interface MatchReviewProps extends MissLinks {
  readonly match: MatchView;
  readonly review: UseQueryResult<Review, unknown>;
  readonly shareCode: string | undefined;
  readonly seat: number;
  onSeatChange(seat: number): void;
}

export function MatchReview({ match, review, shareCode, seat, onSeatChange, ...links }: MatchReviewProps): ReactNode {
  const t = useWords();
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="card min-w-0 space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={titleId} className="text-2xl sm:text-3xl">
          {t("history:review.title")}
        </h2>
        <ShareResult match={match} shareCode={shareCode} />
      </div>
      <Standings match={match} />
      {match.players.length > 1 && (
        <Choice
          legend={t("history:review.whose")}
          options={seatNames(match, t).map((label, value) => ({ value, label }))}
          value={seat}
          onChange={onSeatChange}
        />
      )}
      <Loaded query={review}>{(data) => <Findings review={data} seat={seat} {...links} />}</Loaded>
    </section>
  );
}
