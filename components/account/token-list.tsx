"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { useRecentSignIn } from "../sign-in/recent-sign-in";
import { ActionButton, AskingButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { Field } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";

interface NewToken {
  readonly id: string;
  readonly token: string;
  /** When the list was last loaded before it was made. Only a later list can show that it has been revoked. */
  readonly listedAt: number;
}

export function TokenList(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().settings.waysIn.queryOptions());
  const withRecentSignIn = useRecentSignIn();
  const [created, setCreated] = useState<NewToken | null>(null);
  const { data, dataUpdatedAt } = query;
  const isShown = created && (created.listedAt === dataUpdatedAt || data?.tokens.some(({ id }) => id === created.id));
  async function create(name: string): Promise<void> {
    const made = await withRecentSignIn(() => api.settings.createToken.mutate({ name }));
    setCreated({ ...made, listedAt: dataUpdatedAt });
  }
  return (
    <>
      <Loaded query={query}>
        {({ tokens }) => (
          <Rows empty={t("account:tokens.none")}>
            {tokens.map(({ id, name, createdAt }) => (
              <Row key={id} title={name} note={<LocalTime at={createdAt} />}>
                <ActionButton
                  aria-label={t("account:tokens.revokeNamed", { name })}
                  action={() => api.settings.closeWayIn.mutate({ id })}
                >
                  {t("account:tokens.revoke")}
                </ActionButton>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {isShown && (
        <CopyField
          key={created.id}
          label={t("account:tokens.new")}
          text={created.token}
          hint={t("account:tokens.newHint")}
        />
      )}
      {data && data.tokens.length >= data.mostTokens ? (
        <p className="text-sm text-muted">{t("account:tokens.tooMany", { most: data.mostTokens })}</p>
      ) : (
        <AskingButton
          className="w-full"
          question={t("account:tokens.createTitle")}
          submit={t("account:tokens.createSubmit")}
          body={<Field label={t("account:tokens.purpose")} name="name" maxLength={60} />}
          action={(field) => create(field("name"))}
        >
          {t("account:tokens.create")}
        </AskingButton>
      )}
    </>
  );
}
