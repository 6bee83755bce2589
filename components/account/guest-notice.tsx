"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { withNext } from "../shell/with-next";
import { Notice } from "../ui/notice";

export function GuestNotice(): ReactNode {
  return (
    <Notice tone="info">
      <p>
        You are playing as a guest, in this browser only.{" "}
        <Link href={withNext("/sign-up", usePathname())} className="link">
          Sign up
        </Link>{" "}
        and everything that you have played comes with you.
      </p>
    </Notice>
  );
}
