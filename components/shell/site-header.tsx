import { CircleUserRound } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { NAV_ITEM } from "./nav-item";
import { SignInLink } from "./sign-in-link";
import { SiteMenu } from "./site-menu";
import { TurnSignals } from "./turn-signals";

export function SiteHeader({ account }: { account: AccountView | null }): ReactNode {
  const links = [
    ["/tables", "Tables"],
    ...(account ? [["/history", "History"] as const] : []),
    ["/leaderboards", "Leaderboards"],
    ["/rules", "Rules"],
    ...(account?.isAdmin ? [["/admin", "Admin"] as const] : []),
  ] as const;
  return (
    <header className="mx-auto flex h-14 max-w-5xl items-center px-3 sm:h-16 sm:px-6">
      <a
        href="#main"
        className="sr-only rounded-xl bg-card font-bold focus:not-sr-only focus:absolute focus:z-50 focus:p-3"
      >
        Skip to the content
      </a>
      <Link
        href="/"
        prefetch={false}
        className="mr-auto flex min-h-11 items-center gap-1.5 rounded-xl font-display text-xl font-semibold"
      >
        <span aria-hidden className="size-8 bg-[url(/icon.svg)]" />
        Afterimage
        {account && <TurnSignals />}
      </Link>
      <nav aria-label="Site" className="flex min-w-0 items-center">
        <SiteMenu links={links} />
        {account && !account.isGuest ? (
          <Link
            href="/account"
            prefetch={false}
            aria-label={`Account: ${account.name}`}
            className={`${NAV_ITEM} min-w-0`}
          >
            <CircleUserRound aria-hidden className="size-5 shrink-0" />
            <span className="max-w-40 truncate max-sm:hidden">{account.name}</span>
          </Link>
        ) : (
          <SignInLink className={NAV_ITEM} />
        )}
      </nav>
    </header>
  );
}
