import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { AccountView, DailyStatus, PersonalBest } from "@/server/api/types";
import { GuestNotice } from "../account/guest-notice";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Bests } from "./bests";
import { DailyCard } from "./daily-card";
import { GameCards } from "./game-cards";
import { MatchShelf, type ShelfPage } from "./match-shelf";
import type { Shelf } from "./shelves";

interface DashboardProps {
  readonly account: AccountView;
  readonly daily: DailyStatus;
  readonly bests: readonly PersonalBest[];
  readonly shelves: readonly { readonly shelf: Shelf; readonly firstPage: ShelfPage }[];
}

export function Dashboard({ account, shelves, bests, daily }: DashboardProps): ReactNode {
  const isNew = shelves.every(({ firstPage }) => firstPage.items.length === 0);
  return (
    <div className="space-y-6 pt-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl sm:text-3xl">Your matches</h1>
        <ButtonLink look="primary" href="/new">
          <Plus aria-hidden /> New match
        </ButtonLink>
      </div>
      {account.isGuest && <GuestNotice />}
      {account.email && !account.verified && (
        <Notice tone="info">
          <p>
            Confirm <strong>{account.email}</strong> with the link that we emailed, and invitations to it will appear
            here.{" "}
            <Link href="/account" className="link">
              No email?
            </Link>
          </p>
        </Notice>
      )}
      {isNew && <GameCards signedIn />}
      {shelves.map((shelf) => (
        <MatchShelf key={shelf.shelf.title} {...shelf} />
      ))}
      <DailyCard daily={daily} />
      <Bests bests={bests} />
      {!isNew && <GameCards signedIn />}
    </div>
  );
}
