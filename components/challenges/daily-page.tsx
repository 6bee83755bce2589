"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { type api, useTRPC } from "../api/client";
import { gameUis } from "../games";
import { Button, ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { Page, Section } from "../ui/section";
import { Tabs } from "../ui/tabs";
import { ChallengeLayout } from "./challenge-layout";
import { dailyPath } from "./paths";
import { whileLive } from "./polling";
import { titleOf } from "./wording";

const DAY_MS = 86_400_000;
const BOARDS = ["ranked", "guests"] as const;

type DailyRequest = Parameters<typeof api.daily.get.query>[0];
type DailyFacts = NonNullable<ChallengeView["daily"]>;

const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

function OtherDays({
  request,
  daily: { day, today, number },
}: {
  request: DailyRequest;
  daily: DailyFacts;
}): ReactNode {
  const t = useWords();
  const { game, board, clubId: club } = request;
  const firstDay = dayAfter(day, 1 - number);
  const pathTo = (other: string): string => dailyPath(game, { day: other === today ? undefined : other, board, club });
  if (firstDay === today) return null;
  return (
    <Section title={t("challenges:days.title")}>
      <div className="flex flex-wrap justify-between gap-2">
        {day > firstDay && (
          <ButtonLink href={pathTo(dayAfter(day, -1))} prefetch={false}>
            <ChevronLeft aria-hidden /> {t("challenges:days.before")}
          </ButtonLink>
        )}
        {day < today && (
          <ButtonLink href={pathTo(dayAfter(day, 1))} prefetch={false} className="ml-auto">
            {t("challenges:days.after")} <ChevronRight aria-hidden />
          </ButtonLink>
        )}
      </div>
      <form className="flex flex-wrap items-end gap-2">
        {board && <input type="hidden" name="board" value={board} />}
        {club && <input type="hidden" name="club" value={club} />}
        <Field label={t("challenges:days.day")} type="date" name="day" min={firstDay} max={today} defaultValue={day} />
        <Button type="submit">{t("challenges:days.lookUp")}</Button>
      </form>
    </Section>
  );
}

export function DailyPage({ request, initial }: { request: DailyRequest; initial: ChallengeView }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().daily.get.queryOptions(request, { refetchInterval: whileLive }));
  const challenge = query.isFetchedAfterMount ? (query.data ?? initial) : initial;
  const { daily, game } = challenge;
  if (!daily) return null;
  const place = { day: request.day, board: request.board, club: request.clubId };
  const date = new Date(daily.day).toLocaleDateString(t.locale, { dateStyle: "long", timeZone: "UTC" });
  const games = gameUis.map(({ id, title }) => ({ href: dailyPath(id, place), label: title, isCurrent: id === game }));
  const boards = BOARDS.map((board) => ({
    href: dailyPath(game, { ...place, board }),
    label: t(`challenges:board.${board}`),
    isCurrent: board === daily.board,
  }));
  return (
    <Page title={titleOf(t, challenge)} aside={<p className="text-muted">{date}</p>}>
      <Tabs label={t("challenges:days.games")} tabs={games} />
      <ChallengeLayout challenge={challenge} isStale={query.isError || query.isPaused}>
        {daily.board && <Tabs label={t("challenges:board.label")} tabs={boards} />}
      </ChallengeLayout>
      <OtherDays key={daily.day} request={request} daily={daily} />
    </Page>
  );
}
