"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useOwnFreshness } from "../api/refresh";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { b } from "./strong";

export function FirstAdminForm({ token, name }: { token: string; name: string }): ReactNode {
  const t = useWords();
  useOwnFreshness();
  return (
    <Form
      submit={t("account:firstAdmin.submit")}
      action={() => api.account.becomeFirstAdmin.mutate({ token }).then(() => goTo("/admin", "replace"))}
    >
      <p>{t.rich("account:firstAdmin.effect", { name, b })}</p>
    </Form>
  );
}
