"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { Row, Rows } from "../ui/rows";

export function BlockedList(): ReactNode {
  const query = useQuery({ queryKey: ["blocked"], queryFn: () => api.people.blocked.query() });
  return (
    <Loaded query={query}>
      {(people) => (
        <Rows empty="You have blocked nobody. You can, from a player's profile or from a match.">
          {people.map(({ id, name }) => (
            <Row key={id} title={name}>
              <ActionButton
                action={() => api.people.setBlocked.mutate({ userId: id, blocked: false }).then(() => query.refetch())}
              >
                Unblock
              </ActionButton>
            </Row>
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
