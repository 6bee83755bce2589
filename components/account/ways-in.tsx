"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { SessionsAndTokens as Ways } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { leave } from "./enter";

export function WaysIn(): ReactNode {
  const query = useQuery({ queryKey: ["waysIn"], queryFn: () => api.settings.waysIn.query() });
  const [token, setToken] = useState<string>();
  const refetch = (): Promise<unknown> => query.refetch();
  const rows = (ways: Ways["tokens"], close: string): ReactNode[] =>
    ways.map(({ id, name, createdAt, isThisOne }) => (
      <Row key={id} title={isThisOne ? `${name} (this one)` : name} note={<LocalTime at={createdAt} />}>
        {!isThisOne && (
          <ActionButton
            aria-label={`${close}: ${name}`}
            action={() => api.settings.closeWayIn.mutate({ id }).then(refetch)}
          >
            {close}
          </ActionButton>
        )}
      </Row>
    ));
  async function create(name: string): Promise<void> {
    setToken((await api.settings.createToken.mutate({ name })).token);
    await refetch();
  }
  return (
    <>
      <Section title="Sign-ins">
        <Loaded query={query}>{({ sessions }) => <Rows empty="None.">{rows(sessions, "End")}</Rows>}</Loaded>
        <Form submit="Sign out here" look="secondary" action={leave} />
        <Form
          submit="Sign out everywhere"
          look="danger"
          action={() => api.account.signOutEverywhere.mutate().then(leave)}
        />
      </Section>
      <Section title="API tokens">
        <Loaded query={query}>
          {({ tokens }) => <Rows empty="A token lets a script play as you.">{rows(tokens, "Revoke")}</Rows>}
        </Loaded>
        {token && <CopyField label="Your new token" text={token} hint="Copy it now. It is not shown again." />}
        <AskingButton
          className="w-full"
          question="New API token"
          submit="Create it"
          body={<Field label="What is it for?" name="name" maxLength={60} />}
          action={(field) => create(field("name"))}
        >
          Create a token
        </AskingButton>
      </Section>
    </>
  );
}
