"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { api } from "../api/client";
import { useRefresh } from "../api/refresh";
import { ButtonLink } from "../ui/button";
import { Choice } from "../ui/choice";
import { CopyField } from "../ui/copy-field";
import { ErrorNotice } from "../ui/notice";
import { Section } from "../ui/section";
import { useEdits } from "../ui/use-edits";
import { publicPath } from "./paths";

const VISIBILITIES = ["private", "link", "listed"] as const;

export function Sharing({ variant }: { variant: VariantView }): ReactNode {
  const t = useWords();
  const refresh = useRefresh();
  const { id, isPlayable } = variant;
  const edits = useEdits({ visibility: variant.visibility });
  const { visibility } = edits.values;
  const share = useMutation({
    mutationFn: (wanted: typeof visibility) => api.variant.update.mutate({ id, visibility: wanted }),
    onMutate: (wanted) => edits.set({ visibility: wanted }),
    onSuccess() {
      edits.markSaved();
      refresh();
    },
    onError: edits.discard,
    // One at a time, so that the last choice is the one that stays.
    scope: { id },
  });
  const offered = VISIBILITIES.filter((value) => isPlayable || value === "private" || value === visibility);
  return (
    <Section title={t("workshop:sharing")}>
      <Choice
        legend={t("workshop:sharing.who")}
        value={visibility}
        onChange={(wanted) => share.mutate(wanted)}
        options={offered.map((value) => ({
          value,
          label: t(`workshop:visibility.${value}`),
          help: t(`workshop:visibilityHelp.${value}`),
        }))}
      />
      <p role="status" className="text-sm text-muted empty:hidden">
        {share.isPending && t("workshop:saving")}
      </p>
      <ErrorNotice error={share.error} />
      {visibility !== "private" && !share.isPending && (
        <CopyField
          label={t("workshop:sharing.link")}
          text={`{site}${publicPath(id)}`}
          hint={t("workshop:sharing.hint")}
        />
      )}
      <ButtonLink prefetch={false} href={publicPath(id)}>
        {t("workshop:sharing.view")}
      </ButtonLink>
    </Section>
  );
}
