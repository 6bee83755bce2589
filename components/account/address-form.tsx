"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { EmailCodeForm } from "../sign-in/email-code-form";
import { useRecentSignIn } from "../sign-in/recent-sign-in";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useEdits } from "../ui/use-edits";
import { describeSending } from "./describe-sending";
import { EmailField } from "./fields";
import { b } from "./strong";

function UnconfirmedAddress({ email, next }: { email: string; next?: string }): ReactNode {
  const t = useWords();
  const { values, changes, set, markSaved } = useEdits({ email });
  const withRecentSignIn = useRecentSignIn();
  async function send(): Promise<string> {
    await withRecentSignIn(() => api.account.requestVerification.mutate({ ...changes, destination: next }));
    markSaved();
    return describeSending(t, t("account:link.sent", { email: values.email.trim() }));
  }
  return (
    <>
      <Form submit={email ? t("account:address.sendAgain") : t("account:address.changeSubmit")} action={send}>
        <p>{email ? t("account:address.unconfirmed") : t("account:address.none")}</p>
        <p className="text-sm text-muted">{t("account:address.unconfirmedLimits")}</p>
        <EmailField value={values.email} onChange={({ target }) => set({ email: target.value })} />
      </Form>
      {email && <EmailCodeForm email={email} />}
    </>
  );
}

function PendingAddress({ email }: { email: string }): ReactNode {
  const t = useWords();
  const reach = useQuery(useTRPC().mail.reach.queryOptions());
  return (
    <Notice tone="info">
      <p role="status">{t.rich("account:address.pending", { email, b })}</p>
      {reach.data?.mailStaysLocal && <p>{t("account:link.staysLocal")}</p>}
      <div className="flex flex-wrap gap-2">
        <ActionButton action={() => api.account.cancelAddressChange.mutate()}>
          {t("account:address.cancelChange")}
        </ActionButton>
      </div>
      <EmailCodeForm email={email} />
    </Notice>
  );
}

/** `next` is where the link that confirms a first address leads on to. */
export function AddressForm({ account, next }: { account: AccountView; next?: string }): ReactNode {
  const t = useWords();
  const withRecentSignIn = useRecentSignIn();
  if (!account.verified) return <UnconfirmedAddress email={account.email ?? ""} next={next} />;
  return (
    <>
      {account.nextEmail && <PendingAddress email={account.nextEmail} />}
      <AskingButton
        className="w-full"
        question={t("account:address.changeTitle")}
        submit={t("account:address.changeSubmit")}
        body={<EmailField />}
        action={(field) => withRecentSignIn(() => api.account.requestVerification.mutate({ email: field("email") }))}
      >
        {t("account:address.change")}
      </AskingButton>
    </>
  );
}
