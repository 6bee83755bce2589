"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { counted } from "../ui/words";

export function MailQueue(): ReactNode {
  const query = useQuery({
    queryKey: ["mailQueue"],
    queryFn: () => api.admin.mailQueue.query(),
    refetchInterval: 5000,
  });
  const retry = (id?: string) => (): Promise<unknown> => api.admin.retryMail.mutate({ id }).then(() => query.refetch());
  return (
    <Section title={`Mail queue${query.data ? `: ${query.data.total}` : ""}`}>
      <div className="flex flex-wrap gap-2">
        <ActionButton
          look="primary"
          action={() => api.admin.sendTestMail.mutate().then(() => "It was sent to your own address.")}
        >
          Send a test email
        </ActionButton>
        <ActionButton action={retry()}>Retry all that failed</ActionButton>
      </div>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="Nothing is waiting to be sent.">
            {items.map(({ id, type, to, runAt, attempts, lastError, isGivenUp }) => (
              <Row
                key={id}
                title={`${type}${to ? ` to ${to}` : ""}`}
                note={
                  <>
                    {isGivenUp ? (
                      "Given up"
                    ) : (
                      <>
                        Due <LocalTime at={runAt} />
                      </>
                    )}
                    {lastError && (
                      <p className="text-bad">
                        After {counted(attempts, "attempt")}: {lastError}
                      </p>
                    )}
                  </>
                }
              >
                {lastError && <ActionButton action={retry(id)}>Retry</ActionButton>}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
