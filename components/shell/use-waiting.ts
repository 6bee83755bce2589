import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "../api/client";
import { errorCode } from "../api/errors";

const REFRESH_MS = 15_000;

/** The matches in which it is the player's turn, the most urgent first. It is kept fresh in a hidden tab too. */
export function useWaiting(): readonly string[] | undefined {
  const { data, error } = useQuery(
    useTRPC().match.waiting.queryOptions(undefined, {
      refetchInterval: ({ state }) => errorCode(state.error) !== "UNAUTHORIZED" && REFRESH_MS,
      refetchIntervalInBackground: true,
    }),
  );
  return errorCode(error) === "UNAUTHORIZED" ? undefined : data;
}
