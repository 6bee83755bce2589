"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

type Queue = Awaited<ReturnType<typeof api.admin.mailQueue.query>>;

const REFRESH_MS = 5000;

const timeAt = (at: string): { time(): ReactNode } => ({ time: () => <LocalTime at={at} /> });

function FaultNotice({ fault }: { fault: NonNullable<Queue["fault"]> }): ReactNode {
  const t = useWords();
  return (
    <Notice tone="warn">
      <p className="font-bold">{t(`mail-queue:fault.${fault.cause}`)}</p>
      {fault.detail && <p className="font-mono text-sm wrap-anywhere">{fault.detail}</p>}
      <p>{t.rich("mail-queue:fault.since", timeAt(fault.since))}</p>
      {fault.cause !== "test" && <p>{t("mail-queue:fault.kept")}</p>}
      {fault.pausedUntil && <p>{t.rich("mail-queue:fault.nextTry", timeAt(fault.pausedUntil))}</p>}
    </Notice>
  );
}

function QueuedEmail({ item, isPaused }: { item: Queue["items"][number]; isPaused: boolean }): ReactNode {
  const t = useWords();
  const { id, type, to, runAt, attempts, lastError } = item;
  const what = t("mail-queue:type", { type });

  function describeState(): ReactNode {
    if (item.isGivenUp) return t("mail-queue:givenUp");
    if (item.isRunning) return t("mail-queue:sending");
    if (item.isHeld) return t.rich("mail-queue:held", timeAt(runAt));
    return isPaused && item.needsServer ? t("mail-queue:waiting") : t.rich("mail-queue:due", timeAt(runAt));
  }

  return (
    <Row
      title={<span className="wrap-anywhere">{to ? t("mail-queue:item", { what, to }) : what}</span>}
      note={
        <>
          <p>{describeState()}</p>
          {lastError && (
            <p className="text-bad wrap-anywhere">{t("mail-queue:error", { count: attempts, error: lastError })}</p>
          )}
        </>
      }
    >
      {lastError && (
        <ActionButton action={() => api.admin.retryMail.mutate({ id })}>{t("mail-queue:retry")}</ActionButton>
      )}
    </Row>
  );
}

export function MailQueue(): ReactNode {
  const t = useWords();
  const trpc = useTRPC();
  const query = useQuery(trpc.admin.mailQueue.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  const reach = useQuery(trpc.mail.reach.queryOptions());
  const queue = query.data;

  async function sendTest(): Promise<string> {
    // A failure changes what the page shows too.
    await api.admin.sendTestMail.mutate().finally(() => void query.refetch());
    const { mailStaysLocal } = reach.data ?? (await api.mail.reach.query());
    return mailStaysLocal ? t("mail-queue:testSaved") : t("mail-queue:testSent");
  }

  return (
    <Section title={queue ? t("mail-queue:titleWithCount", { count: queue.total }) : t("mail-queue:title")}>
      {reach.data?.mailStaysLocal && <Notice tone="info">{t("mail-queue:checklist.noServer")}</Notice>}
      {queue?.fault && <FaultNotice fault={queue.fault} />}
      <div className="flex flex-wrap gap-2">
        <ActionButton look="primary" action={sendTest}>
          {t("mail-queue:sendTest")}
        </ActionButton>
        {queue?.items.some(({ lastError }) => lastError) && (
          <ActionButton action={() => api.admin.retryMail.mutate({})}>{t("mail-queue:retryAll")}</ActionButton>
        )}
      </div>
      <Loaded query={query}>
        {({ items, total, fault }) => (
          <>
            <Rows empty={t("mail-queue:empty")}>
              {items.map((item) => (
                <QueuedEmail key={item.id} item={item} isPaused={Boolean(fault?.pausedUntil)} />
              ))}
            </Rows>
            {total > items.length && (
              <p className="text-sm text-muted">{t("mail-queue:more", { count: items.length })}</p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
