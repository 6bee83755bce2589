"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { gameUis } from "../games";
import { Tabs } from "../ui/tabs";

const PAGES = [
  ["/admin", "Site"],
  ...gameUis.map(({ id, title }) => [`/admin/rulesets/${id}`, `${title} rules`] as const),
  ["/admin/users", "People"],
  ["/admin/mail", "Mail"],
  ["/admin/audit", "Audit log"],
] as const;

export function AdminTabs(): ReactNode {
  const path = usePathname();
  const current = PAGES.findLast(([href]) => path.startsWith(href));
  return (
    <Tabs label="Admin" tabs={PAGES.map((page) => ({ href: page[0], label: page[1], isCurrent: page === current }))} />
  );
}
