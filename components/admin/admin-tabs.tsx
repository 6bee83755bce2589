"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { gameUis } from "../games";
import { type Tab, Tabs } from "../ui/tabs";

const RULESETS = "/admin/rulesets";
const VARIANTS = "/admin/variants";

/** The games share one tab, so that the tabs fit in one row on a phone however many games there are. */
export function AdminTabs(): ReactNode {
  const t = useWords();
  const path = usePathname();
  const games = gameUis.map(({ id, title }) => {
    const href = `${RULESETS}/${id}`;
    return { href, label: title, isCurrent: path.startsWith(href) };
  });
  const isInRulesets = path.startsWith(RULESETS) || path === VARIANTS;
  const tab = (href: string, label: string, isCurrent = path === href): Tab => ({ href, label, isCurrent });
  const tabs = [
    tab("/admin", t("site-admin:tabs.site")),
    tab(
      (games.find(({ isCurrent }) => isCurrent) ?? games[0])?.href ?? "/admin",
      t("site-admin:tabs.rulesets"),
      isInRulesets,
    ),
    tab("/admin/users", t("site-admin:tabs.people")),
    tab("/admin/mail", t("site-admin:tabs.mail")),
    tab("/admin/audit", t("site-admin:tabs.audit")),
  ];
  return (
    <div className="space-y-2 max-sm:[&_a]:grow max-sm:[&_a]:px-2 max-sm:[&_a]:text-sm max-sm:[&_nav]:gap-1">
      <Tabs label={t("site-admin:title")} tabs={tabs} />
      {isInRulesets && (
        <Tabs label={t("site-admin:tabs.games")} tabs={[...games, tab(VARIANTS, t("workshop:admin.title"))]} />
      )}
    </div>
  );
}
