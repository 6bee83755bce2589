"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { useRefresh } from "../api/refresh";
import { Field } from "../ui/field";
import { Form } from "../ui/form";

/** Asks a guest who has no name yet for one. For anybody else it draws nothing. */
export function GuestNameForm(): ReactNode {
  const t = useWords();
  const account = useAccount();
  const refresh = useRefresh();
  const [isNamed, setIsNamed] = useState(false);
  if (!account?.needsName || isNamed) return null;
  async function save(name: string): Promise<void> {
    await api.account.nameGuest.mutate({ name });
    // A match page is not reloaded after a save, so `account` may stay as it was.
    setIsNamed(true);
    refresh();
  }
  return (
    <Form submit={t("account:guest.saveName")} look="secondary" action={(field) => save(field("name"))}>
      <Field
        label={t("account:guest.nameLabel")}
        name="name"
        autoComplete="nickname"
        hint={t("account:guest.nameHint")}
      />
    </Form>
  );
}
