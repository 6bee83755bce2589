"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";

export function SuspendButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useWords();
  return (
    <AskingButton
      look="danger"
      question={t("site-admin:suspend.question", { name })}
      submit={t("site-admin:suspend.confirm")}
      body={<p>{t("site-admin:suspend.effect")}</p>}
      action={() => api.admin.changeUser.mutate({ id, change: "suspend" })}
    >
      {t("site-admin:suspend.button")}
    </AskingButton>
  );
}
