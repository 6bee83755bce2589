"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { GuestMail } from "../lobby/guest-mail";
import { withNext } from "../shell/with-next";
import { Notice } from "../ui/notice";
import { useIsRegistrationClosed } from "./use-registration";

export function GuestNotice(): ReactNode {
  const t = useWords();
  const path = usePathname();
  const isClosed = useIsRegistrationClosed();
  const linkTo =
    (page: string) =>
    (text: ReactNode): ReactNode => (
      <Link href={withNext(page, path)} className="link">
        {text}
      </Link>
    );
  return (
    <Notice tone="info">
      <GuestMail />
      <p>
        {isClosed
          ? t.rich("account:guest.noticeWhileClosed", { link: linkTo("/sign-in") })
          : t.rich("account:guest.notice", { link: linkTo("/sign-up") })}
      </p>
      {path !== "/account" && (
        <Link href="/account" className="link inline-block">
          {t("sign-in:guest.otherDevice")}
        </Link>
      )}
    </Notice>
  );
}
