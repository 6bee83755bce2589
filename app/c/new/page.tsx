import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { NewChallengeForm } from "@/components/challenges/new-challenge-form";
import { gameUis } from "@/components/games";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import type { RulesetSummary } from "@/server/api/types";
import { api, currentAccount, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../page-props";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("challenges:new.title") });

/** The rules of the match that the visitor came from, or those that the address names. */
async function findWanted(matchId: string | undefined, rulesetId: string | undefined): Promise<RulesetSummary | null> {
  const wanted = await lookUp(async ({ match, ruleset }) => {
    const id = matchId ? (await match.get({ id: matchId })).ruleset.id : rulesetId;
    return id ? ruleset.get({ id }) : null;
  });
  return wanted.found ? wanted.value : null;
}

async function NewChallengePage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await readQuery(props);
  const account = await currentAccount();
  const { ruleset, challenge } = await api();
  const offered = (await Promise.all(gameUis.map(({ id }) => ruleset.list({ game: id })))).flat();
  const matchId = account ? query.match : undefined;
  const wanted = await findWanted(matchId, query.ruleset);
  const initial = wanted ?? offered.find(({ game }) => game === query.game) ?? offered[0] ?? notFound();
  const clubs = account ? await challenge.clubs() : [];
  return (
    <Panel title={t("challenges:new.title")}>
      <p className="text-muted">{t("challenges:new.about")}</p>
      <NewChallengeForm
        rulesets={offered.some(({ id }) => id === initial.id) ? offered : [initial, ...offered]}
        initial={initial}
        matchId={wanted ? matchId : undefined}
        clubs={clubs}
        clubId={clubs.find(({ id }) => id === query.club)?.id}
      />
    </Panel>
  );
}

export default withWords("c/new/page", NewChallengePage);
