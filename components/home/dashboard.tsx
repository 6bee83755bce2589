import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView, ClubSummary, PersonalBest, NextStep as Step, TodaysDailies } from "@/server/api/types";
import { GuestNotice } from "../account/guest-notice";
import { HomeChallenges } from "../challenges/home-challenges";
import { ClubList } from "../clubs/club-list";
import { MailPromise } from "../lobby/mail-promise";
import { FeedbackNews } from "../playtest/feedback-news";
import { NextStep } from "../progress/next-step";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Bests } from "./bests";
import { GameCards } from "./game-cards";
import { MatchShelf } from "./match-shelf";
import type { MatchPage } from "./paged-matches";
import type { Shelf } from "./shelves";

interface DashboardProps {
  readonly account: AccountView;
  readonly sendsMail: boolean;
  readonly daily: TodaysDailies;
  readonly nextStep: Step;
  readonly bests: readonly PersonalBest[];
  readonly clubs: readonly ClubSummary[];
  readonly shelves: readonly { readonly shelf: Shelf; readonly firstPage: MatchPage }[];
}

function ConfirmNotice({ email, sendsMail }: { email: string; sendsMail: boolean }): ReactNode {
  const t = useWords();
  return (
    <Notice tone="info">
      <p>
        {t.rich(sendsMail ? "home:confirm.emailed" : "home:confirm.noMailServer", {
          email,
          b: (text) => <strong>{text}</strong>,
          link: (text) => (
            <Link href="/account" className="link">
              {text}
            </Link>
          ),
        })}
      </p>
    </Notice>
  );
}

/** What waits for the player comes first, then the ways to start a game, and what is over comes last. */
export function Dashboard({ account, sendsMail, shelves, bests, nextStep, daily, clubs }: DashboardProps): ReactNode {
  const t = useWords();
  const isNew = shelves.every(({ firstPage }) => firstPage.items.length === 0);
  const noTurns = !isNew && (
    <>
      {t("home:empty.yourTurn")} <MailPromise kind="turn" />
    </>
  );
  const show = (...wanted: Shelf[]): ReactNode =>
    shelves
      .filter(({ shelf }) => wanted.includes(shelf))
      .map((one) => <MatchShelf key={one.shelf} {...one} empty={one.shelf === "yourTurn" && noTurns} />);
  return (
    <div className="space-y-6 pt-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl sm:text-3xl">{t("home:title")}</h1>
        <ButtonLink look="primary" href="/new">
          <Plus aria-hidden /> {t("home:newMatch")}
        </ButtonLink>
      </div>
      {show("invited", "yourTurn")}
      {account.email && !account.verified && <ConfirmNotice email={account.email} sendsMail={sendsMail} />}
      {account.verified && <FeedbackNews />}
      <GameCards signedIn isBrief={!isNew} />
      {account.isGuest && <GuestNotice />}
      {show("waiting", "cancelled")}
      <ClubList clubs={clubs} />
      <HomeChallenges daily={daily} />
      <NextStep step={nextStep} />
      {show("finished")}
      <Bests bests={bests} />
    </div>
  );
}
