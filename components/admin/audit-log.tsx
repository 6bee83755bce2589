"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

export function AuditLog({ title, topic }: { title: string; topic?: string }): ReactNode {
  const [cursor, setCursor] = useState<number | null>(null);
  const query = useQuery({
    queryKey: ["admin", "audit", topic, cursor],
    queryFn: () => api.admin.audit.query({ topic, cursor }),
  });
  return (
    <Section title={title}>
      <Loaded query={query}>
        {({ items, nextCursor }) => (
          <>
            <Rows empty="What admins change is noted here.">
              {items.map(({ id, at, actor, text }) => (
                <Row
                  key={id}
                  title={text}
                  note={
                    <>
                      {actor}, <LocalTime at={at} />
                    </>
                  }
                />
              ))}
            </Rows>
            <div className="flex gap-2">
              {cursor !== null && <Button onClick={() => setCursor(null)}>Newest</Button>}
              {nextCursor !== null && <Button onClick={() => setCursor(nextCursor)}>Older</Button>}
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
