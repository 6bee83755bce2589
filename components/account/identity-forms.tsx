"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { Checkbox, Field, PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { leave } from "./enter";
import { EmailField, NewPasswordField } from "./fields";
import { sentTo } from "./request-link-form";

interface Own {
  readonly account: AccountView;
}

function CurrentPassword({ account }: Own): ReactNode {
  return (
    account.hasPassword && <PasswordField label="Current password" name="current" autoComplete="current-password" />
  );
}

export function ProfileForm({ account }: Own): ReactNode {
  const { refresh } = useRouter();
  async function save(field: Fields): Promise<string> {
    if (field("name") !== account.name) await api.settings.rename.mutate({ name: field("name") });
    await api.settings.set.mutate({ isOnLeaderboards: field("ranked") !== "" });
    refresh();
    return "Saved.";
  }
  return (
    <Form submit="Save my profile" look="secondary" action={save}>
      <Field label="Name" name="name" maxLength={32} autoComplete="nickname" defaultValue={account.name} />
      <Checkbox label="Show me on leaderboards" name="ranked" defaultChecked={account.isOnLeaderboards} />
    </Form>
  );
}

export function AddressForm({ account }: Own): ReactNode {
  const { refresh } = useRouter();
  async function send(field: Fields): Promise<string> {
    await api.account.requestVerification.mutate({ email: field("email"), password: field("current") });
    refresh();
    return sentTo(`A link is on its way to ${field("email").trim()}.`);
  }
  if (!account.verified) {
    return (
      <Form submit="Send the link again" action={send}>
        <p>Your address is not confirmed yet. If it has a typing mistake, correct it here.</p>
        <EmailField initial={account.email} />
      </Form>
    );
  }
  const fields = (
    <>
      <EmailField />
      <CurrentPassword account={account} />
    </>
  );
  return (
    <>
      {account.nextEmail && (
        <p role="status">
          Your address becomes <strong>{account.nextEmail}</strong> once you use the link that we sent there.
        </p>
      )}
      <AskingButton
        className="w-full"
        question="Your new address"
        submit="Send a link to it"
        body={fields}
        action={send}
      >
        Change my address
      </AskingButton>
    </>
  );
}

export function PasswordForm({ account }: Own): ReactNode {
  const email = account.email ?? "";
  async function change(field: Fields): Promise<string> {
    await api.account.changePassword.mutate({ current: field("current"), password: field("password") });
    return "Your password is changed, and every other browser is signed out.";
  }
  async function request(): Promise<string> {
    await api.account.requestLink.mutate({ purpose: "reset", email, destination: "/account" });
    return sentTo(`A link is on its way to ${email}.`);
  }
  return account.hasPassword ? (
    <Form submit="Change my password" look="secondary" action={change}>
      <CurrentPassword account={account} />
      <NewPasswordField />
    </Form>
  ) : (
    <Form submit="Email me a link to set one" look="secondary" action={request}>
      <p>You sign in by emailed link, and have no password.</p>
    </Form>
  );
}

export function DeleteAccount({ account }: Own): ReactNode {
  const body = (
    <>
      <p>
        You resign your running matches. Finished ones stay with their other players, without your name. This cannot be
        undone.
      </p>
      <CurrentPassword account={account} />
    </>
  );
  return (
    <AskingButton
      look="danger"
      className="w-full"
      question="Delete your account?"
      submit="Yes, delete it"
      body={body}
      action={(field) => api.settings.deleteAccount.mutate({ password: field("current") }).then(leave)}
    >
      Delete my account
    </AskingButton>
  );
}
