"use client";

import { FlaskConical } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useWords } from "#words";
import { ReplayTerms } from "./about";
import { PlaytestDetails } from "./playtest-details";

/** For every page on which somebody can sit down at a variant: a lobby, an invitation or a challenge. */
export function PlaytestNotice({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const id = useId();
  return (
    <section aria-labelledby={id} className="space-y-2 rounded-2xl bg-sunken p-3 forced-colors:border">
      <h2 id={id} className="flex items-center gap-2 text-lg">
        <FlaskConical aria-hidden className="size-5 shrink-0 text-accent" /> {t("playtest:thisIs")}
      </h2>
      <ReplayTerms />
      <PlaytestDetails rulesetId={rulesetId} />
    </section>
  );
}
