"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import type { SignInOffer } from "@/server/api/types";
import { api } from "../api/client";
import { PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { enter } from "./enter";
import { NameField, NewPasswordField } from "./fields";

// The pages behind emailed links. Opening one changes nothing, because mail scanners open them too; its button does.

interface Token {
  readonly token: string;
}

export function SignInLinkForm({
  token,
  offer,
  signedInAs,
}: Token & { offer: SignInOffer; signedInAs?: string }): ReactNode {
  const { email, account } = offer;
  const signIn = async (name?: string): Promise<never> =>
    enter(await api.account.signInWithLink.mutate({ token, name }));
  const known = account?.verified || (account && account.name === signedInAs);
  return (
    <>
      {account && (
        <Form submit={`Continue as ${account.name}`} action={() => signIn()}>
          <p>
            {known
              ? `This link signs you in with ${email}.`
              : `${account.name} signed up with ${email} but has not confirmed it. If that is you, go on: to be safe, this removes the account's password and signs it out elsewhere.`}
          </p>
        </Form>
      )}
      {!known && (
        <Form
          submit="Create my account"
          look={account ? "secondary" : "primary"}
          action={(field) => signIn(field("name"))}
        >
          <p>{account ? "Not you? Choose a name for an account of your own." : `Choose a name to go with ${email}.`}</p>
          <NameField />
        </Form>
      )}
    </>
  );
}

export function VerifyForm({
  token,
  name,
  email,
  isYou,
}: Token & { name: string; email: string; isYou: boolean }): ReactNode {
  const verify = async (field: Fields): Promise<never> =>
    enter(await api.account.verify.mutate({ token, password: field("password") || undefined }));
  return (
    <>
      <Form submit="Confirm my address" action={verify}>
        <p>
          This ties <strong>{email}</strong> to the account <strong>{name}</strong>.
        </p>
        {!isYou && (
          <PasswordField
            label="Password"
            name="password"
            autoComplete="current-password"
            hint={`This browser is not signed in as ${name}, so we ask for the password that you chose.`}
          />
        )}
      </Form>
      {!isYou && (
        <p className="text-sm">
          Not your account? Close this page, or{" "}
          <Link href="/sign-up" className="link">
            sign up yourself
          </Link>
          . The address stays yours.
        </p>
      )}
    </>
  );
}

export function ResetPasswordForm({ token, name }: Token & { name: string }): ReactNode {
  const reset = async (field: Fields): Promise<never> =>
    enter(await api.account.resetPassword.mutate({ token, password: field("password") }));
  return (
    <Form submit="Save and sign in" action={reset}>
      <p>
        For <strong>{name}</strong>. Every other browser will be signed out.
      </p>
      <NewPasswordField />
    </Form>
  );
}

export function FirstAdminForm({ token, name }: Token & { name: string }): ReactNode {
  return (
    <Form
      submit="Make me the admin"
      action={() => api.account.becomeFirstAdmin.mutate({ token }).then(() => goTo("/admin", "replace"))}
    >
      <p>
        This link works once, and makes <strong>{name}</strong> the first admin of this site.
      </p>
    </Form>
  );
}
