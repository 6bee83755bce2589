"use client";

import { useQuery } from "@tanstack/react-query";
import { LogIn, Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { describeSending } from "../account/describe-sending";
import { CurrentPasswordField } from "../account/fields";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { CodeField } from "./code-field";
import { goToProvider } from "./go-to-provider";

/** Offers each way that the account has of proving who is at the keyboard. */
export function ProofDialog({ account, onDone }: { account: AccountView; onDone(isProved: boolean): void }): ReactNode {
  const t = useWords();
  const providers = useQuery(useTRPC().settings.providers.queryOptions()).data ?? [];
  const [sentNote, setSentNote] = useState<string | null>(null);
  const { email, hasPassword } = account;
  const proved = (): void => onDone(true);
  async function sendCode(address: string): Promise<void> {
    await api.account.requestProofCode.mutate();
    setSentNote(await describeSending(t, t("sign-in:proof.sent", { email: address })));
  }
  return (
    <Dialog title={t("sign-in:proof.title")} onClose={() => onDone(false)}>
      <p>{t("sign-in:proof.why")}</p>
      {sentNote && (
        <Form
          submit={t("sign-in:proof.submit")}
          action={(field) => api.account.proveByCode.mutate({ code: field("code") }).then(proved)}
        >
          <CodeField hint={sentNote} autoFocus />
        </Form>
      )}
      {!sentNote && hasPassword && (
        <Form
          submit={t("sign-in:proof.submit")}
          action={(field) => api.account.proveByPassword.mutate({ password: field("current") }).then(proved)}
        >
          <CurrentPasswordField />
        </Form>
      )}
      <div className="flex flex-col gap-2">
        {email && (
          <ActionButton look={hasPassword || sentNote ? "secondary" : "primary"} action={() => sendCode(email)}>
            <Mail aria-hidden />
            {sentNote ? t("sign-in:proof.sendAgain") : t("sign-in:proof.send")}
          </ActionButton>
        )}
        {providers
          .filter(({ isLinked }) => isLinked)
          .map((provider) => (
            <ActionButton
              key={provider.id}
              // Only OpenID Connect has a way to ask for the password again, and Google does not take it.
              action={() => goToProvider(provider, "/account", provider.id === "oidc" ? { prompt: "login" } : {})}
            >
              <LogIn aria-hidden />
              {t("sign-in:proof.byProvider", { name: provider.name })}
            </ActionButton>
          ))}
      </div>
    </Dialog>
  );
}
