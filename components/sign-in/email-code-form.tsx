"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { CodeField } from "./code-field";

const PAGES = { signIn: "/sign-in", reset: "/reset-password", verify: "/verify" } as const;

/**
 * A typed code leads to the page that the email's link would have opened. The form can also be opened by hand, since
 * a phone may reload this page while its owner reads the email.
 */
export function EmailCodeForm({ email, isSent = false }: { email: string; isSent?: boolean }): ReactNode {
  const t = useWords();
  const [isOpened, setIsOpened] = useState(false);
  async function redeem(field: Fields): Promise<never> {
    const { purpose, token } = await api.account.redeemCode.mutate({ email, code: field("code") });
    return goTo(`${PAGES[purpose]}/${token}`);
  }
  if (!isSent && !isOpened) {
    return (
      <Button look="quiet" className="w-full" onClick={() => setIsOpened(true)}>
        {t("sign-in:code.have")}
      </Button>
    );
  }
  return (
    <Form submit={t("sign-in:code.submit")} action={redeem}>
      <CodeField hint={t("sign-in:code.emailHint")} autoFocus={isOpened} />
    </Form>
  );
}
