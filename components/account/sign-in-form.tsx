"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { withNext } from "../shell/with-next";
import { Field, PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { enter } from "./enter";
import { AS_TYPED } from "./fields";
import { PasswordOrLink } from "./password-or-link";

export function SignInForm({ next }: { next: string }): ReactNode {
  const signIn = async (field: Fields): Promise<never> =>
    enter(await api.account.signIn.mutate({ login: field("login"), password: field("password"), destination: next }));
  return (
    <>
      <PasswordOrLink next={next}>
        <Form submit="Sign in" action={signIn}>
          <Field label="Email or name" name="login" autoComplete="username" {...AS_TYPED} />
          <PasswordField label="Password" name="password" autoComplete="current-password" />
        </Form>
      </PasswordOrLink>
      <p className="flex flex-wrap justify-between gap-3">
        <Link href={withNext("/sign-up", next)} className="link">
          Create an account
        </Link>
        <Link href={withNext("/reset-password", next)} className="link">
          Forgot your password?
        </Link>
      </p>
    </>
  );
}
