"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { Field, TextArea } from "../ui/field";
import type { Fields } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ExportButton } from "./file-buttons";

export function OwnerActions({ variant }: { variant: VariantView }): ReactNode {
  const t = useWords();
  const { id, game, name, pitch, ruleset, isPlayable } = variant;
  const rename = (field: Fields): Promise<void> =>
    api.variant.update.mutate({ id, name: field("name"), pitch: field("pitch") });
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {isPlayable && (
        <AskingButton
          question={t("workshop:rename")}
          submit={t("workshop:rename.submit")}
          action={rename}
          body={
            <>
              <Field label={t("editor:name")} name="name" maxLength={40} defaultValue={name} />
              <TextArea
                label={t("workshop:pitch")}
                hint={t("workshop:pitch.hint")}
                name="pitch"
                maxLength={300}
                defaultValue={pitch}
              />
            </>
          }
        >
          {t("workshop:rename")}
        </AskingButton>
      )}
      <ExportButton file={{ game, name, description: pitch, rules: ruleset.rules }} />
      <AskingButton
        look="danger"
        question={t("workshop:delete.question", { name })}
        submit={t("workshop:delete.confirm")}
        body={<p>{t("workshop:delete.effect")}</p>}
        action={() => api.variant.delete.mutate({ id }).then(() => goTo("/workshop", "replace"))}
      >
        {t("workshop:delete")}
      </AskingButton>
    </div>
  );
}
