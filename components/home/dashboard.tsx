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

export function Dashboard({ account, sendsMail, shelves, bests, nextStep, daily, clubs }: DashboardProps): ReactNode {
  const t = useWords();
  const isNew = shelves.every(({ firstPage }) => firstPage.items.length === 0);
  const whenEmpty: Partial<Record<Shelf, ReactNode>> = {
    yourTurn: (
      <>
        {t("home:empty.yourTurn")} <MailPromise kind="turn" />
      </>
    ),
    finished: t("home:empty.finished"),
  };
  return (
    <div className="space-y-6 pt-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl sm:text-3xl">{t("home:title")}</h1>
        <ButtonLink look="primary" href="/new">
          <Plus aria-hidden /> {t("home:newMatch")}
        </ButtonLink>
      </div>
      {account.isGuest && <GuestNotice />}
      {account.email && !account.verified && <ConfirmNotice email={account.email} sendsMail={sendsMail} />}
      {account.verified && <FeedbackNews />}
      {isNew && <GameCards signedIn />}
      {shelves.map(({ shelf, firstPage }) => (
        <MatchShelf key={shelf} shelf={shelf} firstPage={firstPage} empty={whenEmpty[shelf]} />
      ))}
      <ClubList clubs={clubs} />
      <NextStep step={nextStep} />
      <HomeChallenges daily={daily} />
      <Bests bests={bests} />
      {!isNew && <GameCards signedIn />}
    </div>
  );
}
