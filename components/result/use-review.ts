import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Review } from "@/games/review/public";
import type { MatchReview } from "@/server/api/types";
import { useTRPC } from "../api/client";

interface ReviewOptions {
  readonly shareCode?: string;
  readonly initialData?: Review;
  readonly enabled?: boolean;
}

/** A finished match's review never changes, so it is fetched once. */
export function useReview(id: string, { shareCode, ...options }: ReviewOptions = {}): UseQueryResult<Review, unknown> {
  // The API's type of a review differs only in that its lists are not read-only.
  const initialData = options.initialData as MatchReview | undefined;
  return useQuery(
    useTRPC().history.review.queryOptions({ id, shareCode }, { staleTime: "static", ...options, initialData }),
  );
}
