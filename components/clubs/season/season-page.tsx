"use client";

import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { KeepFresh } from "../../api/keep-fresh";
import { LazyDisclosure } from "../../match/on-demand";
import { ButtonLink } from "../../ui/button";
import { Page, Section } from "../../ui/section";
import { Bracket } from "./bracket";
import { CrossTable, hasCrossTable } from "./cross-table";
import { pairingsIn } from "./names";
import { NextStep } from "./next-step";
import { PairingList } from "./pairing-card";
import { Exports, SeasonActions } from "./season-actions";
import { SeasonFacts } from "./season-card";
import { Standings } from "./standings";

/** The rounds that have ended, the latest first. */
function PastRounds({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { fromRound, deals } = season;
  const last = season.status === "finished" ? season.round : season.round - 1;
  const rounds = Array.from({ length: Math.max(0, last - fromRound + 1) }, (_, index) => last - index);
  if (rounds.length === 0) return null;
  return (
    <Section title={t("seasons:rounds")}>
      {deals.length > 0 ? (
        <div className="flex flex-wrap gap-2">
          {deals.slice(0, last).map(({ round, code }) => (
            <ButtonLink key={round} href={`/c/${code}`} prefetch={false}>
              {t("seasons:round", { round })}
            </ButtonLink>
          ))}
        </div>
      ) : (
        rounds.map((round) => (
          <LazyDisclosure key={round} title={t("seasons:round", { round })}>
            <PairingList season={season} pairings={pairingsIn(season, round)} />
          </LazyDisclosure>
        ))
      )}
      {fromRound > 1 && <p className="text-sm text-muted">{t("seasons:roundsLeftOut", { round: fromRound })}</p>}
    </Section>
  );
}

function Tables({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const isKnockout = season.format === "knockout";
  return (
    <>
      {isKnockout && (
        <Section title={t("seasons:bracket")}>
          <Bracket season={season} />
        </Section>
      )}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Section title={t("seasons:standings.title")}>
          <Standings season={season} />
        </Section>
        {season.format === "league" && season.status === "playing" && (
          <Section title={t("seasons:thisRound")}>
            <PairingList season={season} pairings={pairingsIn(season, season.round)} />
          </Section>
        )}
        {hasCrossTable(season) && (
          <Section title={t("seasons:cross.title")}>
            <CrossTable season={season} />
          </Section>
        )}
        {!isKnockout && <PastRounds season={season} />}
        <Exports season={season} />
      </div>
    </>
  );
}

export function SeasonPage({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { club, status } = season;
  const back = (
    <ButtonLink look="quiet" className="min-w-0" href={`/clubs/${club.id}`} prefetch={false}>
      <ChevronLeft aria-hidden /> <span className="truncate">{club.name}</span>
    </ButtonLink>
  );
  return (
    <Page title={t("seasons:title", { number: season.number })} aside={back}>
      {status !== "finished" && <KeepFresh />}
      <div className="card space-y-3">
        <SeasonFacts season={season} />
        <NextStep season={season} />
      </div>
      {status !== "open" && <Tables season={season} />}
      {status === "playing" && <SeasonActions season={season} />}
    </Page>
  );
}
