import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { withNext } from "@/components/shell/with-next";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, currentAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";
import { DailyBoard, RatingBoard, SoloBoard } from "./boards";
import { readChoices } from "./choices";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("leaderboards:title") });

const linkTo =
  (href: string) =>
  (text: ReactNode): ReactNode => (
    <Link href={href} className="link">
      {text}
    </Link>
  );

/** Tells somebody who is on no board why that is. */
async function WhyUnranked(): Promise<ReactNode> {
  const t = await getWords();
  const account = await currentAccount();
  if (account?.isGuest) {
    const { isOpen } = await (await api()).account.registration();
    const link = linkTo(withNext(isOpen ? "/sign-up" : "/sign-in", "/leaderboards"));
    return <Notice tone="info">{t.rich(isOpen ? "leaderboards:guest" : "leaderboards:guestClosed", { link })}</Notice>;
  }
  if (!account || account.isOnLeaderboards) return null;
  return <Notice tone="info">{t.rich("leaderboards:optedOut", { link: linkTo("/account") })}</Notice>;
}

async function LeaderboardsPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { day: today } = await (await api()).match.daily();
  const choices = readChoices(await readQuery(props), today);
  return (
    <Page title={t("leaderboards:title")}>
      <WhyUnranked />
      <div className="grid items-start gap-4 md:grid-cols-2">
        <DailyBoard choices={choices} today={today} />
        <SoloBoard choices={choices} />
        {gameUis.map((game) => (
          <RatingBoard key={game.id} game={game} />
        ))}
      </div>
      <p className="text-sm text-muted">{t("leaderboards:footnote")}</p>
    </Page>
  );
}

export default withWords("leaderboards/page", LeaderboardsPage);
