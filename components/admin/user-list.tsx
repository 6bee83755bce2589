"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Field } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

type Change = Parameters<typeof api.admin.changeUser.mutate>[0]["change"];

export function UserList(): ReactNode {
  const [search, setSearch] = useState("");
  const query = useQuery({
    queryKey: ["users", search],
    queryFn: () => api.admin.users.query({ search }),
    placeholderData: keepPreviousData,
  });
  const change = (id: string, change: Change) => (): Promise<unknown> =>
    api.admin.changeUser.mutate({ id, change }).then(() => query.refetch());
  return (
    <Section title="People">
      <Field
        label="Find by name or address"
        type="search"
        required={false}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={query}>
        {(users) => (
          <Rows empty="Nobody fits. Try a part of the name.">
            {users.map(({ id, name, email, verified, isAdmin, isSuspended }) => (
              <Row
                key={id}
                title={name}
                note={[email, email && !verified && "unconfirmed", isAdmin && "admin", isSuspended && "suspended"]
                  .filter(Boolean)
                  .join(" · ")}
              >
                <div className="flex flex-wrap gap-2">
                  <ActionButton action={change(id, isAdmin ? "removeAdmin" : "grantAdmin")}>
                    {isAdmin ? "Remove admin" : "Make admin"}
                  </ActionButton>
                  <ActionButton
                    look={isSuspended ? "secondary" : "danger"}
                    action={change(id, isSuspended ? "reinstate" : "suspend")}
                  >
                    {isSuspended ? "Reinstate" : "Suspend"}
                  </ActionButton>
                </div>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
