"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { TextArea } from "../ui/field";

interface BlockOrReportProps {
  readonly userId: string;
  readonly name: string;
  readonly matchId?: string;
}

export function BlockOrReport({ userId, name, matchId }: BlockOrReportProps): ReactNode {
  const t = useWords();
  const blocked = useQuery(useTRPC().people.blocked.queryOptions());
  const isBlocked = blocked.data?.some(({ id }) => id === userId);
  const [isReported, setIsReported] = useState(false);
  const toggle = (): Promise<void> => api.people.setBlocked.mutate({ userId, blocked: !isBlocked });
  return (
    <div className="flex flex-wrap items-center">
      {isBlocked ? (
        <ActionButton look="quiet" action={toggle}>
          {t("people:block.undo")}
        </ActionButton>
      ) : (
        <AskingButton
          look="quiet"
          question={t("people:block.question", { name })}
          submit={t("people:block.confirm")}
          action={toggle}
          body={<p>{t("people:block.effect")}</p>}
        >
          {t("people:block.button")}
        </AskingButton>
      )}
      <AskingButton
        look="quiet"
        question={t("people:report.title", { name })}
        submit={t("people:report.submit")}
        body={
          <TextArea
            label={t("people:report.reason")}
            name="reason"
            required
            maxLength={1000}
            hint={matchId && t("people:report.quotesHint")}
          />
        }
        action={(field) =>
          api.people.report.mutate({ userId, matchId, reason: field("reason") }).then(() => setIsReported(true))
        }
      >
        {isReported ? t("people:report.sent") : t("people:report.button")}
      </AskingButton>
    </div>
  );
}
