"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { withNext } from "../shell/with-next";
import { type Fields, Form } from "../ui/form";
import { enter } from "./enter";
import { EmailField, NameField, NewPasswordField } from "./fields";
import { PasswordOrLink } from "./password-or-link";

export function SignUpForm({ next, email }: { next: string; email?: string | null }): ReactNode {
  async function signUp(field: Fields): Promise<never> {
    const account = { name: field("name"), email: field("email"), password: field("password") };
    return enter(await api.account.signUp.mutate({ ...account, destination: next }));
  }
  return (
    <>
      <PasswordOrLink next={next} email={email}>
        <Form submit="Sign up" action={signUp}>
          <NameField />
          <EmailField initial={email} />
          <NewPasswordField label="Password" />
        </Form>
      </PasswordOrLink>
      <p>
        Have an account?{" "}
        <Link href={withNext("/sign-in", next)} className="link">
          Sign in to it
        </Link>
      </p>
    </>
  );
}
