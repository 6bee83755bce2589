"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RunView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";
import { Page, Section } from "../ui/section";
import { ownerPath } from "../workshop/paths";
import { RunBody, useRun } from "./run-body";

export function RunPage({ initial, gameTitle }: { initial: RunView; gameTitle: string }): ReactNode {
  const t = useWords();
  const { data: run = initial, error } = useRun(initial.id);
  const own = run.variantId
    ? { href: ownerPath(run.variantId, undefined, "lab"), label: t("lab-page:toVariant") }
    : { href: "/lab", label: t("lab-page:runs.all") };
  const wayOn = run.isOwn ? own : { href: `/rules/${run.game}`, label: t("lab-page:toRules") };
  return (
    <Page title={run.title} aside={<ButtonLink href={wayOn.href}>{wayOn.label}</ButtonLink>}>
      <Section title={t("lab-page:run.ofGame", { game: gameTitle })}>
        <RunBody run={run} editing={undefined} error={error} />
      </Section>
    </Page>
  );
}
