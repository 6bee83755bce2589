"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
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
  async function request(field: Fields): Promise<string> {
    const email = field("email").trim();
    await api.account.requestLink.mutate({ purpose, email, destination: next });
    return describeSending(
      t,
      purpose === "signIn" ? t("account:link.sent", { email }) : t("account:link.sentIfKnown", { email }),
    );
  }
  return (
    <Form submit={t("account:link.request")} action={request}>
      <EmailField defaultValue={suggested ?? ""} />
      {isClosed && purpose === "signIn" && <p className="text-sm text-muted">{t("account:link.onlyExisting")}</p>}
    </Form>
  );
}
