"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { withNext } from "../shell/with-next";
import { type Fields, Form } from "../ui/form";
import { EmailField, NameField, NewPasswordField } from "./fields";
import { PasswordOrLink } from "./password-or-link";
import { RegistrationClosed } from "./registration-closed";
import { finishSignIn } from "./session";
import { useIsRegistrationClosed } from "./use-registration";

export function SignUpForm({ next, email }: { next: string; email?: string | null }): ReactNode {
  const t = useWords();
  if (useIsRegistrationClosed()) return <RegistrationClosed next={next} />;
  async function signUp(field: Fields): Promise<never> {
    const account = { name: field("name"), email: field("email"), password: field("password") };
    return finishSignIn(await api.account.signUp.mutate({ ...account, destination: next }));
  }
  const link = (text: ReactNode): ReactNode => (
    <Link href={withNext("/sign-in", next)} className="link">
      {text}
    </Link>
  );
  return (
    <>
      <PasswordOrLink next={next} email={email}>
        <Form submit={t("account:signUp.submit")} action={signUp}>
          <NameField />
          <EmailField defaultValue={email ?? ""} />
          <NewPasswordField label={t("account:field.password")} />
        </Form>
      </PasswordOrLink>
      <p>{t.rich("account:signUp.haveAccount", { link })}</p>
    </>
  );
}
