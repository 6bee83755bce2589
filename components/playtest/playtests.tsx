"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { Section } from "../ui/section";
import { AverageRatings } from "./average-ratings";
import { LinkPanel } from "./link-panel";
import { RealFigures } from "./real-figures";
import { Replays } from "./replays";
import { Responses } from "./responses";
import { SimulateButton, type SimulatedVersion } from "./simulate-button";

/** The owner's view of one version: its link, and all that its playtests have brought. */
export function Playtests({ version, canSimulate }: { version: SimulatedVersion; canSimulate: boolean }): ReactNode {
  const t = useWords();
  const { rulesetId } = version;
  const evidence = useQuery(useTRPC().playtest.evidence.queryOptions({ rulesetId }));
  return (
    <>
      <Section title={t("playtest-owner:link.title")}>
        <LinkPanel rulesetId={rulesetId} />
      </Section>
      <Section title={t("playtest-owner:feedback.title")}>
        <AverageRatings rulesetId={rulesetId} />
        <Responses rulesetId={rulesetId} />
      </Section>
      {evidence.isFetched && evidence.data?.counts.length !== 0 && (
        <Section title={t("playtest-owner:figures.title")}>
          <RealFigures
            rulesetId={rulesetId}
            whenNotSimulated={(seats) => canSimulate && <SimulateButton version={version} seats={seats} />}
          />
        </Section>
      )}
      <Replays rulesetId={rulesetId} />
    </>
  );
}
