"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { Button } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

export function AuditLog({ title, topic }: { title: string; topic?: string }): ReactNode {
  const t = useWords();
  const [cursor, setCursor] = useState<number | null>(null);
  const query = useQuery(useTRPC().admin.audit.queryOptions({ topic, cursor }));
  return (
    <Section title={title}>
      <Loaded query={query}>
        {({ items, nextCursor }) => (
          <>
            <Rows empty={t("site-admin:audit.empty")}>
              {items.map(({ id, at, actor, text }) => (
                <Row
                  key={id}
                  title={text}
                  note={t.rich("site-admin:audit.byAndWhen", { actor, time: () => <LocalTime at={at} /> })}
                />
              ))}
            </Rows>
            <div className="flex gap-2">
              {cursor !== null && <Button onClick={() => setCursor(null)}>{t("site-admin:audit.newest")}</Button>}
              {nextCursor !== null && (
                <Button onClick={() => setCursor(nextCursor)}>{t("site-admin:audit.older")}</Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
