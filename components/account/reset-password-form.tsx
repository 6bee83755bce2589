"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LinkOwner } from "@/server/api/types";
import { api } from "../api/client";
import { useOwnFreshness } from "../api/refresh";
import { Checkbox } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { NewPasswordField } from "./fields";
import { finishSignIn } from "./session";
import { b } from "./strong";

/** It names what would outlive the new password, and is not shown if nothing would. */
function RevokeChoice({ lastingTokens, lastingChannels, lastingProviders }: LinkOwner): ReactNode {
  const t = useWords();
  const lasting = [
    lastingTokens > 0 && t("account:reset.lasting.tokens", { count: lastingTokens }),
    lastingProviders > 0 && t("account:reset.lasting.providers", { count: lastingProviders }),
    lastingChannels > 0 && t("account:reset.lasting.channels", { count: lastingChannels }),
  ].filter((thing) => thing !== false);
  if (lasting.length === 0) return null;
  return (
    <Checkbox
      name="revoke"
      label={t("account:reset.revoke")}
      hint={t("account:reset.revokeHint", { things: t.list(lasting) })}
    />
  );
}

export function ResetPasswordForm({ token, owner }: { token: string; owner: LinkOwner }): ReactNode {
  const t = useWords();
  useOwnFreshness();
  const reset = async (field: Fields): Promise<never> =>
    finishSignIn(
      await api.account.resetPassword.mutate({
        token,
        password: field("password"),
        revokeTokens: field("revoke") !== "",
      }),
    );
  return (
    <Form submit={t("account:reset.submit")} action={reset}>
      <p>{t.rich("account:reset.effect", { name: owner.name, b })}</p>
      <NewPasswordField />
      <RevokeChoice {...owner} />
    </Form>
  );
}
