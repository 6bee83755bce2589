"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api } from "../api/client";
import { Checkbox } from "../ui/field";
import { Form } from "../ui/form";
import { useEdits } from "../ui/use-edits";
import { useLeaveGuard } from "../ui/use-leave-guard";
import { NameField } from "./fields";

export function ProfileForm({ account: { name, isOnLeaderboards } }: { account: AccountView }): ReactNode {
  const t = useWords();
  const { values, changes, isDirty, set, markSaved } = useEdits({ name, isOnLeaderboards });
  useLeaveGuard(isDirty);
  async function save(): Promise<string> {
    if (changes.name !== undefined) await api.settings.rename.mutate({ name: changes.name });
    if (changes.isOnLeaderboards !== undefined)
      await api.settings.set.mutate({ isOnLeaderboards: changes.isOnLeaderboards });
    markSaved();
    return t("account:profile.saved");
  }
  return (
    <Form submit={t("account:profile.save")} look="secondary" action={save}>
      <NameField value={values.name} onChange={({ target }) => set({ name: target.value })} />
      <Checkbox
        label={t("account:profile.onLeaderboards")}
        checked={values.isOnLeaderboards}
        onChange={({ target }) => set({ isOnLeaderboards: target.checked })}
      />
    </Form>
  );
}
