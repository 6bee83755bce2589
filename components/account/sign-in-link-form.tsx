"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { SignInOffer } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { useOwnFreshness } from "../api/refresh";
import { Checkbox } from "../ui/field";
import { Form } from "../ui/form";
import { NameField } from "./fields";
import { RegistrationClosed } from "./registration-closed";
import { finishSignIn } from "./session";

/** Opening an emailed link changes nothing, because mail scanners open them too. Only its page's button does. */
export function SignInLinkForm({ token, offer }: { token: string; offer: SignInOffer }): ReactNode {
  const t = useWords();
  const signedInAs = useAccount()?.name;
  const [bringGuest, setBringGuest] = useState(true);
  useOwnFreshness();
  const { email, account, guestName, isRegistrationOpen } = offer;
  const signIn = async (name?: string): Promise<never> =>
    finishSignIn(
      await api.account.signInWithLink.mutate({ token, name, bringGuest: guestName !== null && bringGuest }),
    );
  const isTheirs = account?.verified || (account && account.name === signedInAs);
  if (!account && !isRegistrationOpen) {
    return (
      <>
        <p>{t("account:signInLink.noAccount", { email })}</p>
        <RegistrationClosed next="/" />
      </>
    );
  }
  return (
    <>
      {guestName && (
        <Checkbox
          label={t("account:signInLink.bringGuest", { name: guestName })}
          hint={t("account:signInLink.bringGuestHint")}
          checked={bringGuest}
          onChange={({ target }) => setBringGuest(target.checked)}
        />
      )}
      {account && (
        <Form submit={t("account:signInLink.continue", { name: account.name })} action={() => signIn()}>
          <p>
            {isTheirs
              ? t("account:signInLink.known", { email })
              : t("account:signInLink.unconfirmed", { name: account.name, email })}
          </p>
        </Form>
      )}
      {!isTheirs && isRegistrationOpen && (
        <Form
          submit={t("account:signInLink.create")}
          look={account ? "secondary" : "primary"}
          action={(field) => signIn(field("name"))}
        >
          <p>{account ? t("account:signInLink.notYou") : t("account:signInLink.chooseName", { email })}</p>
          <NameField />
        </Form>
      )}
    </>
  );
}
