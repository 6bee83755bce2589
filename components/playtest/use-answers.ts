import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { Answers } from "@/server/api/types";
import { api, useTRPC } from "../api/client";

interface AnswerSheet {
  /** What is stored, with what is on its way laid over it. */
  readonly answers: Answers;
  readonly status: "idle" | "pending" | "success" | "error";
  readonly error: unknown;
  readonly hasUnsent: boolean;
  /** Sends these, with any that have failed before. */
  save(changes: Partial<Answers>): void;
}

const without = (unsent: Partial<Answers>, sent: Partial<Answers>): Partial<Answers> =>
  Object.fromEntries(Object.entries(unsent).filter(([key, value]) => sent[key as keyof Answers] !== value));

/** Only changes are sent, so that a second tab's other answers stay. */
export function useAnswers(id: string, stored: Answers): AnswerSheet {
  const queries = useQueryClient();
  const queryKey = useTRPC().playtest.ownFeedback.queryKey({ id });
  const [unsent, setUnsent] = useState<Partial<Answers>>({});
  const { mutate, status, error } = useMutation({
    // One at a time, so that the last tap is the one that stays.
    scope: { id: `feedback ${id}` },
    mutationFn: (changes: Partial<Answers>) => api.playtest.giveFeedback.mutate({ id, ...changes }),
    async onSuccess(saved, sent) {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, saved);
      setUnsent((before) => without(before, sent));
    },
  });
  function save(changes: Partial<Answers>): void {
    setUnsent({ ...unsent, ...changes });
    mutate({ ...unsent, ...changes });
  }
  return { answers: { ...stored, ...unsent }, status, error, hasUnsent: Object.keys(unsent).length > 0, save };
}
