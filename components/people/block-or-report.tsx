"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { TextArea } from "../ui/field";

interface BlockOrReportProps {
  readonly userId: string;
  readonly name: string;
  readonly matchId?: string;
}

export function BlockOrReport({ userId, name, matchId }: BlockOrReportProps): ReactNode {
  const blocked = useQuery({ queryKey: ["blocked"], queryFn: () => api.people.blocked.query() });
  const isBlocked = blocked.data?.some(({ id }) => id === userId);
  const [isReported, setIsReported] = useState(false);
  const toggle = (): Promise<unknown> =>
    api.people.setBlocked.mutate({ userId, blocked: !isBlocked }).then(() => blocked.refetch());
  return (
    <div className="flex flex-wrap items-center">
      {isBlocked ? (
        <ActionButton look="quiet" action={toggle}>
          Unblock
        </ActionButton>
      ) : (
        <AskingButton
          look="quiet"
          question={`Block ${name}?`}
          submit="Yes, block"
          action={toggle}
          body={
            <p>
              Neither of you can invite the other, read the other's chat or join the other's tables. Matches that have
              started go on.
            </p>
          }
        >
          Block
        </AskingButton>
      )}
      <AskingButton
        look="quiet"
        question={`Report ${name} to the admins`}
        submit="Send the report"
        body={
          <TextArea
            label="What happened?"
            name="reason"
            required
            maxLength={1000}
            hint={matchId && "Their last messages in this match go with it."}
          />
        }
        action={(field) =>
          api.people.report.mutate({ userId, matchId, reason: field("reason") }).then(() => setIsReported(true))
        }
      >
        {isReported ? "Reported" : "Report"}
      </AskingButton>
    </div>
  );
}
