"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { useAccount } from "../api/provider";

type Kind = "start" | "turn";

/** Undefined until the server has said, so that nothing is promised on a guess. */
export function useSendsMail(): boolean | undefined {
  const { data: reach } = useQuery(useTRPC().mail.reach.queryOptions());
  return reach && !reach.mailStaysLocal;
}

function deliveryFor(
  { isGuest, wantsMail, verified, mailPreferences }: AccountView,
  kind: Kind,
): "guest" | "off" | "digest" | "unconfirmed" | "now" {
  const choice = mailPreferences.kinds[kind];
  if (isGuest) return "guest";
  if (!wantsMail || choice === "never") return "off";
  if (choice === "digest") return "digest";
  return verified ? "now" : "unconfirmed";
}

/** One sentence on whether this reader will get an email of that kind from this site. */
export function MailPromise({ kind }: { kind: Kind }): ReactNode {
  const t = useWords();
  const account = useAccount();
  const sendsMail = useSendsMail();
  if (!account || sendsMail === undefined) return null;
  if (!sendsMail) return <span>{t("mail-promise:noMailServer")}</span>;
  const delivery = deliveryFor(account, kind);
  if (delivery === "guest") return <span>{t("mail-promise:guest")}</span>;
  if (delivery !== "off") return <span>{t(`mail-promise:sent.${delivery}`, { kind })}</span>;
  const link = (text: ReactNode): ReactNode => (
    <Link href="/account" className="link">
      {text}
    </Link>
  );
  return <span>{t.rich("mail-promise:off", { link })}</span>;
}
