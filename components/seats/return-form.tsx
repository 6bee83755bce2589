"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { finishSignIn } from "../account/session";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";

interface ReturnFormProps {
  readonly token: string;
  readonly name: string;
  readonly destination: string;
}

/** What the link in a guest's email opens in a browser that is not theirs yet. */
export function ReturnForm({ token, name, destination }: ReturnFormProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const enter = async (): Promise<never> => finishSignIn(await api.guestMail.enter.mutate({ token, destination }));
  return (
    <Form submit={t("guest-mail:return.button", { name })} action={enter}>
      <p>{t("guest-mail:return.body", { name })}</p>
      {account && (
        <Notice tone="warn">
          {account.isGuest
            ? t("guest-mail:return.mergesGuest", { current: account.name, name })
            : t("guest-mail:return.replacesAccount", { current: account.name })}
        </Notice>
      )}
    </Form>
  );
}
