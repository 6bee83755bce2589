"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api } from "../api/client";
import { useRecentSignIn } from "../sign-in/recent-sign-in";
import { AskingButton } from "../ui/action-button";
import { signOut } from "./session";

export function DeleteAccount({ account }: { account: AccountView }): ReactNode {
  const t = useWords();
  const withRecentSignIn = useRecentSignIn();
  if (account.isLastAdmin) {
    const link = (text: ReactNode): ReactNode => (
      <Link href="/admin/users" className="link">
        {text}
      </Link>
    );
    return <p className="text-sm text-muted">{t.rich("account:delete.lastAdmin", { link })}</p>;
  }
  return (
    <AskingButton
      look="danger"
      className="w-full"
      question={t("account:delete.question")}
      submit={t("account:delete.confirm")}
      body={
        <>
          <p>{t("account:delete.effect")}</p>
          {account.isDesigner && <p>{t("workshop:deletedWithAccount")}</p>}
        </>
      }
      action={() => withRecentSignIn(() => api.settings.deleteAccount.mutate({})).then(() => signOut())}
    >
      {t("account:delete.button")}
    </AskingButton>
  );
}
