"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { EmailCodeForm } from "../sign-in/email-code-form";
import { type Fields, Form } from "../ui/form";
import { describeSending } from "./describe-sending";
import { EmailField } from "./fields";
import { useIsRegistrationClosed } from "./use-registration";

interface RequestLinkProps {
  readonly purpose: "signIn" | "reset";
  readonly next: string;
  readonly email?: string | null;
}

export function RequestLinkForm({ purpose, next, email: suggested }: RequestLinkProps): ReactNode {
  const t = useWords();
  const isClosed = useIsRegistrationClosed();
  const [typed, setTyped] = useState(suggested ?? "");
  const [isSent, setIsSent] = useState(false);
  async function request(field: Fields): Promise<string> {
    const email = field("email").trim();
    await api.account.requestLink.mutate({ purpose, email, destination: next });
    setTyped(email);
    setIsSent(true);
    return describeSending(
      t,
      purpose === "signIn" ? t("account:link.sent", { email }) : t("account:link.sentIfKnown", { email }),
    );
  }
  return (
    <>
      <Form submit={t("account:link.request")} look={isSent ? "secondary" : "primary"} action={request}>
        <EmailField defaultValue={suggested ?? ""} onChange={({ target }) => setTyped(target.value)} />
        {isClosed && purpose === "signIn" && <p className="text-sm text-muted">{t("account:link.onlyExisting")}</p>}
      </Form>
      <EmailCodeForm email={typed} isSent={isSent} />
    </>
  );
}
