"use client";

import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { TextArea } from "../ui/field";

interface BlockOrReportProps {
  readonly userId: string;
  readonly name: string;
  readonly matchId?: string;
  readonly wasBlocked?: boolean;
}

export function BlockOrReport({ userId, name, matchId, wasBlocked = false }: BlockOrReportProps): ReactNode {
  const [isBlocked, setIsBlocked] = useState(wasBlocked);
  const [isReported, setIsReported] = useState(false);
  const toggle = (): Promise<void> =>
    api.people.setBlocked.mutate({ userId, blocked: !isBlocked }).then(() => setIsBlocked(!isBlocked));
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
