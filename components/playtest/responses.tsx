import { useInfiniteQuery, useMutation, useQueryClient } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import type { FeedbackResponse } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { LocalTime } from "../ui/local-time";
import { BY_CURSOR, Paged } from "./paged";
import { QUESTIONS, SCALE } from "./questions";

function Response({ response }: { response: FeedbackResponse }): ReactNode {
  const t = useWords();
  const { name, at, comment, matchId } = response;
  // It is marked as read as soon as it is shown, and keeps its mark for this visit.
  const [wasNew] = useState(response.isNew);
  return (
    <li className="space-y-1 py-2">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <strong className="min-w-0">{t.player(name)}</strong>
        {wasNew && (
          <span className="rounded-full bg-accent px-2 text-sm font-bold text-on-accent">
            {t("playtest-owner:feedback.new")}
          </span>
        )}
        <span className="text-sm text-muted">
          <LocalTime at={at} />
        </span>
      </p>
      {comment && <p className="whitespace-pre-line">{comment}</p>}
      <p className="flex flex-wrap gap-x-3 text-sm text-muted">
        {QUESTIONS.map((question) => {
          const step = SCALE.find((one) => one === response[question]);
          const label = t(`playtest:${question}.label`);
          return (
            step && (
              <span key={question}>
                {t("playtest-owner:feedback.answer", { label, step, meaning: t(`playtest:${question}.${step}`) })}
              </span>
            )
          );
        })}
        {matchId && (
          <Link href={`/m/${matchId}/replay`} prefetch={false} className="link">
            {t("playtest-owner:feedback.replay")}
          </Link>
        )}
      </p>
    </li>
  );
}

export function Responses({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const { playtest } = useTRPC();
  const queries = useQueryClient();
  const query = useInfiniteQuery(playtest.feedback.infiniteQueryOptions({ rulesetId, limit: 10 }, BY_CURSOR));
  const { mutate: markRead } = useMutation(
    playtest.markRead.mutationOptions({ onSuccess: () => queries.invalidateQueries(playtest.news.queryFilter()) }),
  );
  const upTo = query.data?.pages[0]?.items.find(({ isNew }) => isNew)?.at;
  useEffect(() => {
    if (upTo) markRead({ rulesetId, upTo });
  }, [markRead, rulesetId, upTo]);
  return (
    <Paged query={query} empty={t("playtest-owner:feedback.none")} more={t("playtest-owner:feedback.more")}>
      {(response) => <Response key={`${response.id} ${response.at}`} response={response} />}
    </Paged>
  );
}
