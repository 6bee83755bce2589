import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { type GameUi, gameUi } from "@/components/games";
import { Ranking } from "@/components/people/ranking";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { getWords } from "@/components/words/on-server";
import { rulesetName } from "@/messages/ruleset-name";
import type { Leaderboard } from "@/server/api/types";
import { api, currentAccount } from "@/server/pages/api";
import type { Board } from "@/server/ratings/leaderboards";
import { type Choices, dayAfter, hrefWith, PERIODS } from "./choices";

async function ownRank(board: Board): Promise<Leaderboard[number] | null> {
  return (await currentAccount()) && (await api()).leaderboard.ownRank(board);
}

export async function DailyBoard({ choices, today }: { choices: Choices; today: string }): Promise<ReactNode> {
  const t = await getWords();
  const { day = today } = choices;
  const isToday = day === today;
  const date = new Date(day).toLocaleDateString(t.locale, { dateStyle: "long", timeZone: "UTC" });
  const next = dayAfter(day, 1);
  return (
    <Section title={isToday ? t("leaderboards:daily.today") : t("leaderboards:daily.past", { date })}>
      <nav aria-label={t("leaderboards:daily.days")} className="flex flex-wrap justify-between gap-2">
        <ButtonLink href={hrefWith(choices, { day: dayAfter(day, -1) })} prefetch={false} scroll={false}>
          <ChevronLeft aria-hidden /> {t(isToday ? "leaderboards:daily.yesterday" : "leaderboards:daily.earlier")}
        </ButtonLink>
        {!isToday && (
          <ButtonLink href={hrefWith(choices, { day: next })} prefetch={false} scroll={false}>
            {t(next === today ? "leaderboards:period.today" : "leaderboards:daily.later")} <ChevronRight aria-hidden />
          </ButtonLink>
        )}
      </nav>
      <Ranking
        entries={await (await api()).leaderboard.daily({ day })}
        own={await ownRank({ board: "daily", day })}
        empty={t(isToday ? "leaderboards:daily.emptyToday" : "leaderboards:daily.emptyPast")}
      />
    </Section>
  );
}

export async function SoloBoard({ choices }: { choices: Choices }): Promise<ReactNode> {
  const t = await getWords();
  const { ruleset, leaderboard } = await api();
  const versions = (await ruleset.versions()).filter(({ game }) => gameUi(game).hasSolo);
  const rulesetId = (versions.find(({ id }) => id === choices.ruleset) ?? versions[0])?.id ?? "";
  const { period = "ever" } = choices;
  return (
    <Section title={t("leaderboards:solo.title")}>
      <Tabs
        label={t("leaderboards:solo.ruleset")}
        tabs={versions.map(({ id, name, version }) => ({
          href: hrefWith(choices, { ruleset: id }),
          label: t("leaderboards:solo.version", { name: rulesetName(name), version }),
          isCurrent: id === rulesetId,
        }))}
      />
      <Tabs
        label={t("leaderboards:solo.period")}
        tabs={PERIODS.map((id) => ({
          href: hrefWith(choices, { period: id }),
          label: t(`leaderboards:period.${id}`),
          isCurrent: id === period,
        }))}
      />
      <Ranking
        entries={await leaderboard.solo({ rulesetId, period })}
        own={await ownRank({ board: "solo", rulesetId, period })}
        empty={t("leaderboards:solo.empty")}
      />
    </Section>
  );
}

export async function RatingBoard({ game: { id, title } }: { game: GameUi }): Promise<ReactNode> {
  const t = await getWords();
  return (
    <Section title={t("leaderboards:rating.title", { game: title })}>
      <Ranking
        entries={await (await api()).leaderboard.rating({ game: id })}
        own={await ownRank({ board: "rating", game: id })}
        empty={t("leaderboards:rating.empty")}
      />
    </Section>
  );
}
