"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { UserRow } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { useAccount } from "../api/provider";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Field } from "../ui/field";
import { goTo } from "../ui/go-to";
import { Loaded } from "../ui/loaded";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { SuspendButton } from "./suspend-button";

function UserActions({ user }: { user: UserRow }): ReactNode {
  const t = useWords();
  const isYou = useAccount()?.id === user.id;
  const { id, name, verified, isAdmin, isLastAdmin, isSuspended } = user;
  if (isLastAdmin) return null;
  const change = (change: "grantAdmin" | "removeAdmin" | "reinstate") => (): Promise<void> =>
    api.admin.changeUser.mutate({ id, change });
  return (
    <div className="flex flex-wrap gap-2">
      {isAdmin && isYou && (
        <AskingButton
          question={t("site-admin:users.stepDownQuestion")}
          submit={t("site-admin:users.stepDownConfirm")}
          body={<p>{t("site-admin:users.stepDownEffect")}</p>}
          action={() => change("removeAdmin")().then(() => goTo("/"))}
        >
          {t("site-admin:users.removeAdmin")}
        </AskingButton>
      )}
      {isAdmin && !isYou && (
        <ActionButton action={change("removeAdmin")}>{t("site-admin:users.removeAdmin")}</ActionButton>
      )}
      {!isAdmin && verified && !isSuspended && (
        <ActionButton action={change("grantAdmin")}>{t("site-admin:users.grantAdmin")}</ActionButton>
      )}
      {isSuspended && <ActionButton action={change("reinstate")}>{t("site-admin:users.reinstate")}</ActionButton>}
      {!isSuspended && !isYou && <SuspendButton id={id} name={name} />}
    </div>
  );
}

export function UserList(): ReactNode {
  const t = useWords();
  const [search, setSearch] = useState("");
  const query = useQuery(useTRPC().admin.users.queryOptions({ search }, { placeholderData: keepPreviousData }));
  const describe = ({ email, verified, isAdmin, isLastAdmin, isSuspended }: UserRow): string =>
    [
      email ?? t("site-admin:users.guest"),
      email && !verified && t("site-admin:users.unconfirmed"),
      isLastAdmin ? t("site-admin:users.onlyAdmin") : isAdmin && t("site-admin:users.admin"),
      isSuspended && t("site-admin:users.suspended"),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Section title={t("site-admin:tabs.people")}>
      <Field
        label={t("site-admin:users.search")}
        type="search"
        required={false}
        maxLength={300}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={query}>
        {(users) => (
          <Rows empty={t("site-admin:users.noneFound")}>
            {users.map((user) => (
              <Row key={user.id} title={user.name} note={describe(user)}>
                <UserActions user={user} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
