import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, useTRPC } from "../api/client";

// These two procedures only read, but are mutations so that the rules travel in the request's body.

export type RulesCheck = Awaited<ReturnType<typeof api.variant.checkRules.mutate>>;

/** The trial matches are too much work to start at every keystroke. */
const SETTLE_MS = 600;

export function useRulesCheck(input: { game: string; rules: unknown; against: unknown }): UseQueryResult<RulesCheck> {
  const trpc = useTRPC();
  return useQuery({
    queryKey: [...trpc.variant.checkRules.mutationKey(), input],
    queryFn: () => api.variant.checkRules.mutate(input),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}

/** A warning if bots cannot finish a match under these rules, once that is known. */
export function useEndingWarning(game: string, rules: unknown): string | null {
  const trpc = useTRPC();
  const typed = JSON.stringify(rules);
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data } = useQuery({
    queryKey: [...trpc.lab.checkEnding.mutationKey(), game, typed],
    queryFn: () => api.lab.checkEnding.mutate({ game, rules }),
    enabled: settled === typed,
    // The trials are seeded, so no refresh of the page can change their result.
    staleTime: "static",
  });
  return data?.warning ?? null;
}
