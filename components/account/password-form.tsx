"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { EmailCodeForm } from "../sign-in/email-code-form";
import { type Fields, Form } from "../ui/form";
import { describeSending } from "./describe-sending";
import { CurrentPasswordField, NewPasswordField } from "./fields";

export function PasswordForm({ account }: { account: AccountView }): ReactNode {
  const t = useWords();
  const tokens = useQuery(useTRPC().settings.waysIn.queryOptions()).data?.tokens.length ?? 0;
  const email = account.email ?? "";
  const [isSent, setIsSent] = useState(false);
  async function change(field: Fields): Promise<string> {
    await api.account.changePassword.mutate({ current: field("current"), password: field("password") });
    return t("account:password.changed", { tokens });
  }
  async function request(): Promise<string> {
    await api.account.requestLink.mutate({ purpose: "reset", email, destination: "/account" });
    setIsSent(true);
    return describeSending(t, t("account:link.sent", { email }));
  }
  if (!account.hasPassword && !account.verified) return <p>{t("account:password.needsAddress")}</p>;
  return account.hasPassword ? (
    <Form key="change" submit={t("account:password.change")} look="secondary" action={change} clears>
      <CurrentPasswordField />
      <NewPasswordField />
    </Form>
  ) : (
    <>
      <Form key="request" submit={t("account:password.requestLink")} look="secondary" action={request}>
        <p>{t("account:password.none")}</p>
      </Form>
      {isSent && <EmailCodeForm email={email} isSent />}
    </>
  );
}
