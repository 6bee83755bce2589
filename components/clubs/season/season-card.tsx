import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { SeasonView } from "@/server/api/types";
import { gameUi } from "../../games";
import { paceName } from "../../match/paces";
import { Section } from "../../ui/section";
import { isYours, pairingsIn } from "./names";
import { NextStep } from "./next-step";
import { PairingList } from "./pairing-card";
import { roundLength } from "./round-length";
import { Standings } from "./standings";

const TOP_ROWS = 5;
const MOST_PAIRINGS = 10;

export function SeasonFacts({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const isDeal = season.format === "sameDeal";
  return (
    <div>
      <p className="font-bold text-accent">
        {t(`seasons:status.${season.status}`, { round: Math.max(1, season.round), rounds: season.rounds ?? 0 })}
      </p>
      <p className="text-sm text-muted">
        {t(isDeal ? "seasons:facts.deals" : "seasons:facts.matches", {
          format: t(`seasons:format.${season.format}`),
          game: gameUi(season.game).title,
          ruleset: rulesetName(season.ruleset.name),
          pace: isDeal ? roundLength(season.roundSeconds) : paceName(season.turnSeconds),
        })}
      </p>
    </div>
  );
}

/** A season on its club's page: what to do, whose turn it is, and the top of the table. */
export function SeasonCard({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const running = pairingsIn(season, season.round)
    .filter(({ result }) => result === null)
    .filter((pairing, index) => index < MOST_PAIRINGS || isYours(season, pairing));
  return (
    <Section title={t("seasons:title", { number: season.number })}>
      <SeasonFacts season={season} />
      <NextStep season={season} />
      {season.status === "playing" && (
        <>
          {running.length > 0 && <PairingList season={season} pairings={running} />}
          {season.format !== "knockout" && season.standings.some(({ played }) => played > 0) && (
            <Standings season={season} top={TOP_ROWS} />
          )}
          <Link href={`/seasons/${season.id}`} prefetch={false} className="link inline-flex min-h-11 items-center">
            {t("seasons:more")}
          </Link>
        </>
      )}
    </Section>
  );
}
