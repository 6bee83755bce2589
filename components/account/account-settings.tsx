"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { api } from "../api/client";
import { Avatar } from "../ui/avatar";
import { PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { leave } from "./enter";
import { EmailField, NewPasswordField } from "./fields";
import { MatchMailSwitch } from "./match-mail-switch";
import { sentTo } from "./request-link-form";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card space-y-3">
      <h2 className="text-xl">{title}</h2>
      {children}
    </section>
  );
}

function ConfirmAddress({ email }: { email: string | null }): ReactNode {
  const router = useRouter();
  async function send(field: Fields): Promise<string> {
    await api.account.requestVerification.mutate({ email: field("email") });
    router.refresh();
    return sentTo(`A link is on its way to ${field("email").trim()}.`);
  }
  return (
    <Form submit="Send the link again" action={send}>
      <p>Your address is not confirmed yet. If it has a typing mistake, correct it here.</p>
      <EmailField initial={email} />
    </Form>
  );
}

async function changePassword(field: Fields): Promise<string> {
  await api.account.changePassword.mutate({ current: field("current"), password: field("password") });
  return "Your password is changed, and every other browser is signed out.";
}

async function requestPassword(email: string): Promise<string> {
  await api.account.requestLink.mutate({ purpose: "reset", email, destination: "/account" });
  return sentTo(`A link is on its way to ${email}.`);
}

export function AccountSettings({ account }: { account: AccountView }): ReactNode {
  const { name, email, verified, isAdmin, hasPassword, wantsMail } = account;
  return (
    <div className="mx-auto max-w-md space-y-4">
      <div className="flex items-center gap-3 py-2">
        <Avatar name={name} className="size-14 text-2xl" />
        <div className="min-w-0">
          <h1 className="text-3xl">{name}</h1>
          {isAdmin && <p className="font-bold text-accent">Admin</p>}
        </div>
      </div>
      <Section title="Email">
        {verified && email ? <MatchMailSwitch email={email} initial={wantsMail} /> : <ConfirmAddress email={email} />}
      </Section>
      <Section title="Password">
        {hasPassword ? (
          <Form submit="Change my password" look="secondary" action={changePassword}>
            <PasswordField label="Current password" name="current" autoComplete="current-password" />
            <NewPasswordField />
          </Form>
        ) : (
          <Form submit="Email me a link to set one" look="secondary" action={() => requestPassword(email ?? "")}>
            <p>You sign in by emailed link, and have no password.</p>
          </Form>
        )}
      </Section>
      <Section title="Signing out">
        <Form submit="Sign out here" look="secondary" action={leave} />
        <Form
          submit="Sign out everywhere"
          look="danger"
          action={() => api.account.signOutEverywhere.mutate().then(leave)}
        />
      </Section>
    </div>
  );
}
