"use client";

import { Menu } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { IconButton } from "../ui/button";
import { NAV_ITEM } from "./nav-item";

/** A row of links on a wide screen, and a menu on a narrow one. */
export function SiteMenu({ links }: { links: readonly (readonly [href: string, label: string])[] }): ReactNode {
  const path = usePathname();
  const items = links.map(([href, label]) => (
    <Link
      key={href}
      href={href}
      prefetch={false}
      aria-current={path.startsWith(href) ? "page" : undefined}
      className={`${NAV_ITEM} aria-[current]:text-accent`}
    >
      {label}
    </Link>
  ));
  return (
    <>
      <div className="flex max-md:hidden">{items}</div>
      <IconButton label="Menu" Icon={Menu} popoverTarget="site-menu" className="md:hidden" />
      {/* A new one for each page, so that following a link closes it. */}
      <div key={path} id="site-menu" popover="auto" className="card inset-auto top-14 right-3 w-52 p-2! text-ink">
        {items}
      </div>
    </>
  );
}
