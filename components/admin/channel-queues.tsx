"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChannelQueues as Queues } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

const REFRESH_MS = 10_000;

function Queue({ queue: { name, failures, ...counts } }: { queue: Queues["queues"][number] }): ReactNode {
  const t = useWords();
  const title = t(`channel-queues:queue.${name}`);
  return (
    <div className="border-t border-line pt-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="grow basis-48">
          <h3 className="text-lg">{title}</h3>
          <p className="text-sm text-muted">
            {counts.waiting + counts.givenUp > 0 ? t("channel-queues:counts", counts) : t("channel-queues:empty")}
          </p>
        </div>
        {failures.length > 0 && (
          <ActionButton
            aria-label={t("channel-queues:retryNamed", { queue: title })}
            action={() => api.admin.retryChannelQueue.mutate({ name })}
          >
            {t("channel-queues:retry")}
          </ActionButton>
        )}
      </div>
      {failures.length > 0 && (
        <ul className="divide-y divide-line">
          {failures.map(({ id, to, error, attempts, runAt }) => (
            <Row
              key={id}
              title={to ?? t("channel-queues:toGroup")}
              note={
                <>
                  <p className="text-bad wrap-anywhere">{t("channel-queues:error", { count: attempts, error })}</p>
                  <p>
                    {runAt
                      ? t.rich("channel-queues:nextTry", { time: () => <LocalTime at={runAt} /> })
                      : t("channel-queues:givenUp")}
                  </p>
                </>
              }
            />
          ))}
        </ul>
      )}
    </div>
  );
}

export function ChannelQueues(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().admin.channelQueues.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  return (
    <Section title={t("channel-queues:title")}>
      <Loaded query={query}>
        {({ services, queues }) => (
          <>
            <Rows empty={t("channel-queues:none")}>
              {services
                .filter(({ working, failing, gone }) => working + failing + gone > 0)
                .map(({ format, ...counts }) => (
                  <Row
                    key={format}
                    title={t(`channels:service.${format}`)}
                    note={t("channel-queues:service", counts)}
                  />
                ))}
            </Rows>
            {queues.map((queue) => (
              <Queue key={queue.name} queue={queue} />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}
