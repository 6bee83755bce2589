import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { GameCards } from "./game-cards";
import { MatchShelf, type ShelfPage } from "./match-shelf";
import type { Shelf } from "./shelves";

interface DashboardProps {
  readonly account: AccountView;
  readonly shelves: readonly { readonly shelf: Shelf; readonly firstPage: ShelfPage }[];
}

export function Dashboard({ account, shelves }: DashboardProps): ReactNode {
  const isNew = shelves.every(({ firstPage }) => firstPage.items.length === 0);
  return (
    <div className="space-y-6 pt-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl sm:text-3xl">Your matches</h1>
        <ButtonLink look="primary" href="/new">
          <Plus aria-hidden /> New match
        </ButtonLink>
      </div>
      {!account.verified && (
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
    </div>
  );
}
