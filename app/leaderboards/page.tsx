import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameUi, gameUis } from "@/components/games";
import { Ranking } from "@/components/people/ranking";
import { Page, Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { withWords } from "@/components/words/page-words";
import { api } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export const metadata: Metadata = { title: "Leaderboards" };

const PERIODS = [
  ["today", "Today"],
  ["week", "This week"],
  ["ever", "All time"],
] as const;

async function LeaderboardsPage(props: SearchProps): Promise<ReactNode> {
  const [query, { leaderboard, match, ruleset }] = [await readQuery(props), await api()];
  const { day } = await match.daily();
  const versions = (await ruleset.versions()).filter(({ game }) => gameUi(game).hasSolo);
  const rulesetId = (versions.find(({ id }) => id === query.ruleset) ?? versions[0])?.id ?? "";
  const [period] = PERIODS.find(([id]) => id === query.period) ?? PERIODS[2];
  const ratings = await Promise.all(
    gameUis.map(async ({ id, title }) => ({ title, entries: await leaderboard.rating({ game: id }) })),
  );
  return (
    <Page title="Leaderboards">
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Section title="Today's challenge">
          <Ranking
            entries={await leaderboard.daily({ day })}
            empty="Nobody has finished it yet. It starts from the home page."
          />
        </Section>
        <Section title="Solo runs">
          <Tabs
            label="Ruleset"
            tabs={versions.map(({ id, name, version }) => ({
              href: `/leaderboards?ruleset=${id}&period=${period}`,
              label: `${name} ${version}`,
              isCurrent: id === rulesetId,
            }))}
          />
          <Tabs
            label="Period"
            tabs={PERIODS.map(([id, label]) => ({
              href: `/leaderboards?ruleset=${rulesetId}&period=${id}`,
              label,
              isCurrent: id === period,
            }))}
          />
          <Ranking
            entries={await leaderboard.solo({ rulesetId, period })}
            empty="No run yet. The first to score leads."
          />
        </Section>
        {ratings.map(({ title, entries }) => (
          <Section key={title} title={`${title} ratings`}>
            <Ranking entries={entries} empty="A match between two accounts puts both here." />
          </Section>
        ))}
      </div>
      <p className="text-sm text-muted">
        Days and weeks are UTC's. You can leave the leaderboards on your account page.
      </p>
    </Page>
  );
}

export default withWords("leaderboards/page", LeaderboardsPage);
