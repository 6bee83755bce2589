import { useQuery } from "@tanstack/react-query";
import { api } from "../api/client";

const REFRESH_MS = 15_000;

export const WAITING = ["waiting"] as const;

/** The matches in which it is the player's turn, the most urgent first. It is kept fresh in a hidden tab too. */
export function useWaiting(): readonly string[] | undefined {
  return useQuery({
    queryKey: WAITING,
    queryFn: () => api.match.waiting.query(),
    refetchInterval: REFRESH_MS,
    refetchIntervalInBackground: true,
  }).data;
}
