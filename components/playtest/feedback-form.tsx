import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useId, useState } from "react";
import { useWords } from "#words";
import type { Answers } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { Button } from "../ui/button";
import { TextArea } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { ErrorNotice } from "../ui/notice";
import { useLeaveGuard } from "../ui/use-leave-guard";
import { LONGEST_COMMENT, QUESTIONS } from "./questions";
import { Rating } from "./rating";
import { useAnswers } from "./use-answers";

function Questions({ id, stored }: { id: string; stored: Answers }): ReactNode {
  const t = useWords();
  const { answers, status, error, hasUnsent, save } = useAnswers(id, stored);
  const [typed, setTyped] = useState<string | null>(null);
  const hasTyped = typed !== null && typed.trim() !== answers.comment;
  useLeaveGuard(hasTyped || (hasUnsent && status === "error"));
  function saveComment(): void {
    if (hasTyped) save({ comment: typed.trim() });
    setTyped(null);
  }
  return (
    <>
      <div className="grid gap-x-4 gap-y-2 @2xl:grid-cols-3">
        {QUESTIONS.map((question) => (
          <Rating
            key={question}
            question={question}
            value={answers[question]}
            onChange={(value) => save({ [question]: value })}
          />
        ))}
      </div>
      <TextArea
        label={t("playtest:feedback.comment")}
        hint={t("playtest:feedback.whoSees")}
        maxLength={LONGEST_COMMENT}
        value={typed ?? answers.comment}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={saveComment}
      />
      <ErrorNotice error={error} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button onClick={error && !hasTyped ? () => save({}) : saveComment}>
          {t(error ? "ui:tryAgain" : "playtest:feedback.save")}
        </Button>
        <p role="status" className="text-sm font-bold text-muted">
          {status === "pending" && t("playtest:feedback.saving")}
          {status === "success" && !hasTyped && t("playtest:feedback.saved")}
        </p>
      </div>
    </>
  );
}

/** For a player of a finished playtest. It draws nothing if there is nobody left to tell. */
export function FeedbackForm({ id, className }: { id: string; className?: string }): ReactNode {
  const t = useWords();
  const headingId = useId();
  const query = useQuery(useTRPC().playtest.ownFeedback.queryOptions({ id }));
  if (query.data === null) return null;
  return (
    <section
      aria-labelledby={headingId}
      className={clsx("@container min-w-0 space-y-2 rounded-2xl bg-sunken p-3 forced-colors:border", className)}
    >
      <h2 id={headingId} className="text-lg">
        {t("playtest:feedback.title")}
      </h2>
      <Loaded query={query}>{(stored) => stored && <Questions id={id} stored={stored} />}</Loaded>
    </section>
  );
}
