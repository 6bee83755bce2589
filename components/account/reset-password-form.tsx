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

export function ResetPasswordForm({
  token,
  owner: { name, lastingTokens, lastingChannels },
}: {
  token: string;
  owner: LinkOwner;
}): ReactNode {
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
      <p>{t.rich("account:reset.effect", { name, b })}</p>
      <NewPasswordField />
      {lastingChannels > 0 && (
        <Checkbox
          name="revoke"
          label={t("account:reset.revokeChannels", { tokens: lastingTokens })}
          hint={t("account:reset.revokeChannelsHint")}
        />
      )}
      {lastingTokens > 0 && lastingChannels === 0 && (
        <Checkbox
          name="revoke"
          label={t("account:reset.revokeTokens", { count: lastingTokens })}
          hint={t("account:reset.revokeTokensHint")}
        />
      )}
    </Form>
  );
}
