"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { OfferTransfer } from "../sign-in/offer-transfer";
import { ActionButton } from "../ui/action-button";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { signOut } from "./session";

export function SessionList(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().settings.waysIn.queryOptions());
  return (
    <>
      <Loaded query={query}>
        {({ sessions }) => (
          <Rows empty={t("account:sessions.none")}>
            {sessions.map(({ id, name, createdAt, isThisOne }) => (
              <Row
                key={id}
                title={isThisOne ? t("account:sessions.thisOne", { name }) : name}
                note={<LocalTime at={createdAt} />}
              >
                {!isThisOne && (
                  <ActionButton
                    aria-label={t("account:sessions.endNamed", { name })}
                    action={() => api.settings.closeWayIn.mutate({ id })}
                  >
                    {t("account:sessions.end")}
                  </ActionButton>
                )}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      <OfferTransfer />
    </>
  );
}

/** A guest is not offered these, since they could never come back. */
export function SignOutButtons(): ReactNode {
  const t = useWords();
  return (
    <>
      <Form submit={t("account:sessions.signOut")} look="secondary" action={() => signOut()} />
      <Form
        submit={t("account:sessions.signOutEverywhere")}
        look="danger"
        action={() => api.account.signOutEverywhere.mutate().then(() => signOut())}
      />
    </>
  );
}
