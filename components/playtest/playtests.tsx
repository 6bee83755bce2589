"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { Section } from "../ui/section";
import { AverageRatings } from "./average-ratings";
import { LinkPanel } from "./link-panel";
import { RealFigures } from "./real-figures";
import { Replays } from "./replays";
import { Responses } from "./responses";

/** The owner's view of one version: its link, and all that its playtests have brought. */
export function Playtests({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  return (
    <div key={rulesetId} className="@container">
      <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-2">
        <div className="space-y-4">
          <Section title={t("playtest-owner:link.title")}>
            <LinkPanel rulesetId={rulesetId} />
          </Section>
          <Section title={t("playtest-owner:feedback.title")}>
            <AverageRatings rulesetId={rulesetId} />
            <Responses rulesetId={rulesetId} />
          </Section>
        </div>
        <div className="space-y-4">
          <Section title={t("playtest-owner:figures.title")}>
            <RealFigures rulesetId={rulesetId} isOwner />
          </Section>
          <Section title={t("playtest-owner:replays.title")}>
            <Replays rulesetId={rulesetId} />
          </Section>
        </div>
      </div>
    </div>
  );
}
