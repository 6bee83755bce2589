import type { ReactNode } from "react";
import type { Profile } from "@/server/api/types";
import { gameUi } from "../games";
import { ButtonLink } from "../ui/button";
import { Chart } from "../ui/chart";
import { Figures } from "../ui/figures";
import { Empty } from "../ui/rows";
import { Page, Section } from "../ui/section";
import { BlockOrReport } from "./block-or-report";

function GameRecord({ game, results, headToHead, ratings, bests }: Profile["games"][number]): ReactNode {
  const { won, shared, lost } = headToHead;
  return (
    <Section title={gameUi(game).title}>
      <Figures
        figures={[
          ["Rating", ratings.at(-1)?.rating ?? "–"],
          ["Won", results.won],
          ["Shared", results.shared],
          ["Lost", results.lost],
        ]}
      />
      {won + shared + lost > 0 && (
        <p>
          <strong>Head to head:</strong> you finished ahead {won}, level {shared} and behind {lost}.
        </p>
      )}
      {ratings.length === 0 ? (
        <Empty>No rated match yet. Matches between accounts are rated, unless their recall is Open.</Empty>
      ) : (
        <Chart
          title="Rating"
          description="The rating after each rated match."
          categoryLabel="Match"
          categories={ratings.map(({ number }) => String(number))}
          series={[{ label: "Rating", points: ratings.map(({ rating }) => ({ value: rating })) }]}
          unit="whole"
          isLine
        />
      )}
      {bests.map(({ ruleset, score }) => (
        <p key={ruleset}>
          <strong>Best solo run:</strong> {score} in {ruleset}
        </p>
      ))}
    </Section>
  );
}

export function ProfilePage({ profile }: { profile: Profile }): ReactNode {
  const { id, name, isYou } = profile;
  const query = encodeURIComponent(name);
  const actions = (
    <div className="flex flex-wrap items-center gap-2">
      <ButtonLink look="primary" href={`/new?invite=${query}`}>
        Invite
      </ButtonLink>
      <ButtonLink href={`/history?opponent=${query}`}>Your matches together</ButtonLink>
      <BlockOrReport userId={id} name={name} />
    </div>
  );
  return (
    <Page title={name} aside={isYou ? <ButtonLink href="/history/memory">Your memory</ButtonLink> : actions}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        {profile.games.map((record) => (
          <GameRecord key={record.game} {...record} />
        ))}
      </div>
    </Page>
  );
}
