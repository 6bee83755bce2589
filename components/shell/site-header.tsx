import { CircleUserRound } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { NAV_ITEM } from "./nav-item";
import { SignInLink } from "./sign-in-link";
import { SiteMenu } from "./site-menu";
import { TOOLS_SLOT } from "./tools-slot";
import { TurnSignals } from "./turn-signals";

/** While a match is played, the header is a thin bar. On a phone on its side it is a rail, which takes no height. */
const STEPPED_BACK =
  "playing:h-11 playing:short:fixed playing:short:z-20 playing:short:h-dvh playing:short:w-14 playing:short:flex-col playing:short:p-1";

export function SiteHeader({ account }: { account: AccountView | null }): ReactNode {
  const t = useWords();
  const links = [
    ["/tables", t("shell:nav.tables")],
    ...(account ? [["/clubs", t("shell:nav.clubs")] as const] : []),
    ...(account ? [["/history", t("shell:nav.history")] as const] : []),
    ["/leaderboards", t("shell:nav.leaderboards")],
    ["/rules", t("shell:nav.rules")],
    ...(account?.isDesigner ? [["/workshop", t("shell:nav.workshop")] as const] : []),
    ...(account?.isGuest ? [["/account", t("shell:nav.guestSettings")] as const] : []),
    ...(account?.isAdmin ? [["/admin", t("shell:nav.admin")] as const] : []),
  ] as const;
  return (
    <header className={`relative mx-auto flex h-14 max-w-5xl items-center px-3 sm:h-16 sm:px-6 ${STEPPED_BACK}`}>
      <a
        href="#main"
        className="sr-only rounded-xl bg-card font-bold focus:not-sr-only focus:absolute focus:z-50 focus:p-3"
      >
        {t("shell:nav.skip")}
      </a>
      <Link
        href="/"
        prefetch={false}
        className="mr-auto flex min-h-11 items-center gap-1.5 rounded-xl font-display text-xl font-semibold playing:min-w-11 playing:short:mr-0 playing:short:mb-auto playing:short:flex-col playing:short:justify-center"
      >
        <span aria-hidden className="size-8 bg-[url(/icon.svg)]" />
        <span translate="no" className="playing:sr-only at-table:max-sm:sr-only">
          {t("shell:name")}
        </span>
        {account && <TurnSignals />}
      </Link>
      <div id={TOOLS_SLOT} className="flex items-center playing:short:flex-col" />
      <nav aria-label={t("shell:nav.label")} className="flex min-w-0 items-center">
        <SiteMenu links={links} />
        {account && !account.isGuest ? (
          <Link
            href="/account"
            prefetch={false}
            aria-label={t("shell:nav.account", { name: account.name })}
            className={`${NAV_ITEM} min-w-0 playing:hidden`}
          >
            <CircleUserRound aria-hidden className="size-5 shrink-0" />
            <span className="max-w-40 truncate max-sm:hidden">{t.player(account.name)}</span>
          </Link>
        ) : (
          <SignInLink className={`${NAV_ITEM} playing:hidden`} />
        )}
      </nav>
    </header>
  );
}
