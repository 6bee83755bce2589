"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useEdits } from "../ui/use-edits";
import { describeSending } from "./describe-sending";
import { CurrentPasswordField, EmailField } from "./fields";
import { b } from "./strong";

function UnconfirmedAddress({ email }: { email: string }): ReactNode {
  const t = useWords();
  const { values, changes, set, markSaved } = useEdits({ email });
  async function send(): Promise<string> {
    await api.account.requestVerification.mutate(changes);
    markSaved();
    return describeSending(t, t("account:link.sent", { email: values.email.trim() }));
  }
  return (
    <Form submit={t("account:address.sendAgain")} action={send}>
      <p>{t("account:address.unconfirmed")}</p>
      <p className="text-sm text-muted">{t("account:address.unconfirmedLimits")}</p>
      <EmailField value={values.email} onChange={({ target }) => set({ email: target.value })} />
    </Form>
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
    </Notice>
  );
}

export function AddressForm({ account }: { account: AccountView }): ReactNode {
  const t = useWords();
  if (!account.verified) return <UnconfirmedAddress email={account.email ?? ""} />;
  return (
    <>
      {account.nextEmail && <PendingAddress email={account.nextEmail} />}
      <AskingButton
        className="w-full"
        question={t("account:address.changeTitle")}
        submit={t("account:address.changeSubmit")}
        body={
          <>
            <EmailField />
            {account.hasPassword && <CurrentPasswordField />}
          </>
        }
        action={(field) =>
          api.account.requestVerification.mutate({ email: field("email"), password: field("current") })
        }
      >
        {t("account:address.change")}
      </AskingButton>
    </>
  );
}
