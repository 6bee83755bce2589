"use client";

import { Smartphone } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Field, PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { AS_TYPED } from "./fields";
import { PasswordOrLink } from "./password-or-link";
import { finishSignIn } from "./session";

export function SignInForm({ next, isRegistrationOpen }: { next: string; isRegistrationOpen: boolean }): ReactNode {
  const t = useWords();
  const signIn = async (field: Fields): Promise<never> =>
    finishSignIn(
      await api.account.signIn.mutate({ login: field("login"), password: field("password"), destination: next }),
    );
  return (
    <>
      <PasswordOrLink next={next}>
        <Form submit={t("ui:signIn")} action={signIn}>
          <Field label={t("account:field.login")} name="login" autoComplete="username" {...AS_TYPED} />
          <PasswordField label={t("account:field.password")} name="password" autoComplete="current-password" />
        </Form>
      </PasswordOrLink>
      <ButtonLink look="quiet" href={withNext("/device", next)} className="w-full">
        <Smartphone aria-hidden />
        {t("sign-in:device.title")}
      </ButtonLink>
      <p className="flex flex-wrap justify-between gap-3">
        {isRegistrationOpen && (
          <Link href={withNext("/sign-up", next)} className="link">
            {t("account:signUp.title")}
          </Link>
        )}
        <Link href={withNext("/reset-password", next)} className="link">
          {t("account:signIn.forgot")}
        </Link>
      </p>
      {!isRegistrationOpen && <p className="text-sm text-muted">{t("account:registration.closed")}</p>}
    </>
  );
}
