"use client";

import type { ReactNode } from "react";
import { api } from "../api/client";
import { type Fields, Form } from "../ui/form";
import { EmailField } from "./fields";

const LOCAL_MAIL = "This site has no mail server, so look for the link in the terminal where it runs.";

/** Says where to look, when that is not the inbox. */
export async function sentTo(sentence: string): Promise<string> {
  return (await api.mail.reach.query()).mailStaysLocal ? `${sentence} ${LOCAL_MAIL}` : sentence;
}

interface RequestLinkProps {
  readonly purpose: "signIn" | "reset";
  readonly next: string;
  readonly email?: string | null;
}

export function RequestLinkForm({ purpose, next, email }: RequestLinkProps): ReactNode {
  async function request(field: Fields): Promise<string> {
    await api.account.requestLink.mutate({ purpose, email: field("email"), destination: next });
    const address = field("email").trim();
    return sentTo(
      purpose === "signIn"
        ? `A link is on its way to ${address}.`
        : `If ${address} has an account, a link is on its way.`,
    );
  }
  return (
    <Form submit="Email me a link" action={request}>
      <EmailField initial={email} />
    </Form>
  );
}
