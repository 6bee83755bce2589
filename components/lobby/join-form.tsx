import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { Field } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { useSendsMail } from "./mail-promise";

export function GuestNameField({ isOfferedMail = false }: { isOfferedMail?: boolean }): ReactNode {
  const t = useWords();
  return (
    <Field
      label={t("lobby:guestName.label")}
      name="guest"
      maxLength={32}
      autoComplete="nickname"
      hint={t(useSendsMail() && !isOfferedMail ? "lobby:guestName.hintWithMail" : "lobby:guestName.hint")}
    />
  );
}

interface JoinFormProps {
  readonly submit: string;
  join(field: Fields): Promise<unknown>;
  /** The choice of emails, for a guest who was invited by one. */
  readonly children?: ReactNode;
}

/** Takes a seat. A guest who has played without a name gives one first, so that the others can tell who is who. */
export function JoinForm({ submit, join, children }: JoinFormProps): ReactNode {
  const needsName = useAccount()?.needsName;
  async function nameAndJoin(field: Fields): Promise<void> {
    if (needsName) await api.account.nameGuest.mutate({ name: field("guest") });
    await join(field);
    // A match page does not load its account again by itself, and would go on asking for a name.
    if (needsName) await goTo(window.location.pathname, "replace");
  }
  return (
    <Form submit={submit} action={nameAndJoin}>
      {needsName && <GuestNameField isOfferedMail={!!children} />}
      {children}
    </Form>
  );
}
