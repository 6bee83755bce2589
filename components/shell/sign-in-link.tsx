"use client";

import Link from "next/link";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { withNext } from "./with-next";

/** Keeps the destination, so that an invitation survives a press on the header's link too. */
export function SignInLink({ className }: { className: string }): ReactNode {
  const t = useWords();
  const path = usePathname();
  const next = useSearchParams().get("next") ?? (/^\/(join|m|rules|v)\//.test(path) ? path : "/");
  return (
    <Link prefetch={false} href={withNext("/sign-in", next)} className={className}>
      {t("ui:signIn")}
    </Link>
  );
}
