"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { Row, Rows } from "../ui/rows";

export function BlockedList(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().people.blocked.queryOptions());
  return (
    <Loaded query={query}>
      {(people) => (
        <Rows empty={t("people:blocked.none")}>
          {people.map(({ id, name }) => (
            <Row key={id} title={t.player(name)}>
              <ActionButton action={() => api.people.setBlocked.mutate({ userId: id, blocked: false })}>
                {t("people:block.undo")}
              </ActionButton>
            </Row>
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
