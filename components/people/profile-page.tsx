import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Profile } from "@/server/api/types";
import { gameUi } from "../games";
import { ButtonLink } from "../ui/button";
import { Chart } from "../ui/chart";
import { Figures } from "../ui/figures";
import { Empty } from "../ui/rows";
import { Page, Section } from "../ui/section";
import { BlockOrReport } from "./block-or-report";

const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;

function GameRecord({ game, results, headToHead, ratings, bests }: Profile["games"][number]): ReactNode {
  const t = useWords();
  const { won, shared, lost } = headToHead;
  return (
    <Section title={gameUi(game).title}>
      <Figures
        figures={[
          [t("history:profile.rating"), ratings.at(-1)?.rating ?? "–"],
          [t("history:result.won"), results.won],
          [t("history:result.shared"), results.shared],
          [t("history:result.lost"), results.lost],
        ]}
      />
      {won + shared + lost > 0 && <p>{t.rich("history:profile.headToHead", { ...headToHead, strong })}</p>}
      {ratings.length === 0 ? (
        <Empty>{t("history:profile.unrated")}</Empty>
      ) : (
        <Chart
          title={t("history:profile.rating")}
          description={t("history:profile.ratingHelp")}
          categoryLabel={t("history:profile.match")}
          categories={ratings.map(({ number }) => String(number))}
          series={[{ label: t("history:profile.rating"), points: ratings.map(({ rating }) => ({ value: rating })) }]}
          unit="whole"
          isLine
        />
      )}
      {bests.map(({ ruleset, score }) => (
        <p key={ruleset}>{t.rich("history:profile.best", { score, ruleset, strong })}</p>
      ))}
    </Section>
  );
}

export function ProfilePage({ profile }: { profile: Profile }): ReactNode {
  const t = useWords();
  const { id, name, isYou } = profile;
  const query = encodeURIComponent(name);
  const actions = (
    <div className="flex flex-wrap items-center gap-2">
      <ButtonLink look="primary" href={`/new?invite=${query}`}>
        {t("history:profile.invite")}
      </ButtonLink>
      <ButtonLink href={`/history?opponent=${query}`}>{t("history:profile.together")}</ButtonLink>
      <BlockOrReport userId={id} name={name} />
    </div>
  );
  return (
    <Page
      title={name}
      aside={isYou ? <ButtonLink href="/history/memory">{t("history:trend.title")}</ButtonLink> : actions}
    >
      <div className="grid items-start gap-4 md:grid-cols-2">
        {profile.games.map((record) => (
          <GameRecord key={record.game} {...record} />
        ))}
      </div>
    </Page>
  );
}
