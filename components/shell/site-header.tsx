import { CircleUserRound } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { SignInLink } from "./sign-in-link";

const ITEM = "flex min-h-11 items-center gap-1.5 rounded-xl px-2.5 font-bold hover:bg-sunken";

export function SiteHeader({ account }: { account: AccountView | null }): ReactNode {
  return (
    <header className="mx-auto flex h-14 max-w-5xl items-center gap-1 px-3 sm:h-16 sm:px-6">
      <a
        href="#main"
        className="sr-only rounded-xl bg-card font-bold focus:not-sr-only focus:absolute focus:z-50 focus:p-3"
      >
        Skip to the content
      </a>
      <Link
        href="/"
        className="mr-auto flex min-h-11 items-center gap-1.5 rounded-xl font-display text-xl font-semibold"
      >
        <span aria-hidden className="size-8 bg-[url(/icon.svg)]" />
        Afterimage
      </Link>
      <nav aria-label="Site" className="flex min-w-0 items-center">
        <Link href="/rules" className={ITEM}>
          Rules
        </Link>
        {account && !account.isGuest ? (
          <Link href="/account" aria-label={`Account: ${account.name}`} className={`${ITEM} min-w-0`}>
            <CircleUserRound aria-hidden className="size-5 shrink-0" />
            <span className="max-w-20 truncate sm:max-w-48">{account.name}</span>
          </Link>
        ) : (
          <SignInLink className={ITEM} />
        )}
      </nav>
    </header>
  );
}
