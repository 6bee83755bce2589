"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantSummary, VariantView } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Field, TextArea } from "../ui/field";
import type { Fields } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Notice } from "../ui/notice";

export function TakedownButton({ variant: { id, name, takedownReason } }: { variant: VariantSummary }): ReactNode {
  const t = useWords();
  if (takedownReason !== null) {
    return (
      <ActionButton action={() => api.admin.restoreVariant.mutate({ id })}>{t("workshop:admin.restore")}</ActionButton>
    );
  }
  return (
    <AskingButton
      look="danger"
      question={t("workshop:admin.takeDown.question", { variant: name })}
      submit={t("workshop:admin.takeDown.confirm")}
      action={(field) => api.admin.takeDownVariant.mutate({ id, reason: field("reason") })}
      body={
        <>
          <p>{t("workshop:takenDown.effect")}</p>
          <TextArea label={t("workshop:admin.takeDown.reason")} name="reason" required maxLength={300} />
        </>
      }
    >
      {t("workshop:admin.takeDown")}
    </AskingButton>
  );
}

export function AdoptButton({ variant }: { variant: VariantView }): ReactNode {
  const t = useWords();
  const { game, name, pitch, owner, visibility, ruleset } = variant;
  async function adopt(field: Fields): Promise<never> {
    await api.admin.adoptVariant.mutate({
      rulesetId: ruleset.id,
      name: field("name"),
      description: field("description"),
    });
    return goTo(`/admin/rulesets/${game}`);
  }
  return (
    <AskingButton
      question={t("workshop:admin.adopt", { version: ruleset.version })}
      submit={t("workshop:admin.adopt.confirm")}
      action={adopt}
      body={
        <>
          <p>{t("workshop:admin.adopt.effect", { owner })}</p>
          {visibility === "private" && <Notice tone="warn">{t("workshop:admin.adopt.private")}</Notice>}
          <Field label={t("editor:name")} name="name" maxLength={40} defaultValue={name} />
          <TextArea label={t("editor:description")} name="description" maxLength={300} defaultValue={pitch} />
        </>
      }
    >
      {t("workshop:admin.adopt", { version: ruleset.version })}
    </AskingButton>
  );
}
