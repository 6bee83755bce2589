"use client";

import { Menu } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "#words";
import { IconButton } from "../ui/button";
import { NAV_ITEM } from "./nav-item";

/** A row of links on a wide screen, and a menu on a narrow one or during a match. It is no `popover`, which iOS 16 lacks. */
export function SiteMenu({ links }: { links: readonly (readonly [href: string, label: string])[] }): ReactNode {
  const t = useWords();
  const path = usePathname();
  const [isOpen, setIsOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    const stop = new AbortController();
    const closeIfOutside = ({ target }: Event): void => setIsOpen(menu.current?.contains(target as Node) ?? false);
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setIsOpen(false);
      menu.current?.querySelector("button")?.focus();
    }
    document.addEventListener("pointerdown", closeIfOutside, stop);
    document.addEventListener("focusin", closeIfOutside, stop);
    document.addEventListener("keydown", closeOnEscape, stop);
    return () => stop.abort();
  }, [isOpen]);

  return (
    <div ref={menu}>
      <IconButton
        label={t("shell:nav.menu")}
        Icon={Menu}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className="md:hidden playing:grid"
      />
      <div
        className={
          isOpen
            ? "card absolute top-full right-3 z-40 w-52 p-2! playing:short:top-auto playing:short:bottom-1 playing:short:left-full playing:short:max-h-dvh playing:short:overflow-y-auto"
            : "hidden md:flex playing:hidden"
        }
      >
        {links.map(([href, label]) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={path.startsWith(href) ? "page" : undefined}
            onClick={() => setIsOpen(false)}
            className={`${NAV_ITEM} aria-[current]:text-accent`}
          >
            {label}
          </Link>
        ))}
      </div>
    </div>
  );
}
