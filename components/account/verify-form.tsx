"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LinkOwner } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { useOwnFreshness } from "../api/refresh";
import { withNext } from "../shell/with-next";
import { PasswordField } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { finishSignIn, signOut } from "./session";
import { b } from "./strong";

/** An account without a password shows that it is theirs by signing in, with a link to its present address. */
function SignInFirst({ token, name }: { token: string; name: string }): ReactNode {
  const t = useWords();
  const account = useAccount();
  const signIn = withNext("/sign-in", `/verify/${token}`);
  return (
    <>
      <p>{t("account:verify.signInFirst", { name })}</p>
      <Form
        submit={t("account:verify.signInAs", { name })}
        action={() => (account?.isGuest === false ? signOut(signIn) : goTo(signIn))}
      />
    </>
  );
}

export function VerifyForm({ token, owner }: { token: string; owner: LinkOwner }): ReactNode {
  const t = useWords();
  useOwnFreshness();
  const { name, email, isYou, hasPassword } = owner;
  async function verify(field: Fields): Promise<never> {
    const result = await api.account.verify.mutate({ token, password: field("password") || undefined });
    return finishSignIn({ ...result, destination: withNext("/verify", result.destination) });
  }
  const link = (text: ReactNode): ReactNode => (
    <Link href="/sign-up" className="link">
      {text}
    </Link>
  );
  return (
    <>
      <p>{t.rich("account:verify.effect", { email, name, b })}</p>
      {isYou || hasPassword ? (
        <Form submit={t("account:verify.submit")} action={verify}>
          {!isYou && (
            <PasswordField
              label={t("account:field.password")}
              name="password"
              autoComplete="current-password"
              hint={t("account:verify.passwordHint", { name })}
            />
          )}
        </Form>
      ) : (
        <SignInFirst token={token} name={name} />
      )}
      {!isYou && <p className="text-sm">{t.rich("account:verify.notYours", { link })}</p>}
    </>
  );
}
