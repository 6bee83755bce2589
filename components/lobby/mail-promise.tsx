"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView, GuestMailView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { useAccount } from "../api/provider";
import { useChannels } from "../notifications/use-channels";
import { useGuestMail } from "./use-guest-mail";

type Kind = "start" | "turn";

/** Undefined until the server has said, so that nothing is promised on a guess. */
export function useSendsMail(): boolean | undefined {
  const { data: reach } = useQuery(useTRPC().mail.reach.queryOptions());
  return reach && !reach.mailStaysLocal;
}

function deliveryFor(
  { isGuest, wantsMail, verified, mailPreferences }: AccountView,
  guestMail: GuestMailView | null,
  kind: Kind,
): "guest" | "off" | "digest" | "unconfirmed" | "now" {
  const choice = mailPreferences.kinds[kind];
  if (isGuest && (!guestMail?.isOn || guestMail.isUnsubscribed)) return "guest";
  if (!wantsMail || choice === "never") return "off";
  if (choice === "digest") return "digest";
  return verified || isGuest ? "now" : "unconfirmed";
}

const link = (text: ReactNode): ReactNode => (
  <Link href="/account" className="link">
    {text}
  </Link>
);

function Delivery({ kind, account, sendsMail }: { kind: Kind; account: AccountView; sendsMail: boolean }): ReactNode {
  const t = useWords();
  const { data: channels } = useChannels();
  const guestMail = useGuestMail();
  if (guestMail === undefined) return null;
  const delivery = deliveryFor(account, guestMail, kind);
  if (sendsMail && delivery !== "guest" && delivery !== "off") return t(`mail-promise:sent.${delivery}`, { kind });
  if (!channels) return null;
  const choice = account.mailPreferences.kinds[kind];
  if (choice !== "never" && channels.some(({ isGone }) => !isGone)) return t(`mail-promise:pushed.${choice}`, { kind });
  if (choice === "never" || (sendsMail && delivery === "off")) return t.rich("mail-promise:off", { link });
  if (sendsMail && guestMail) return t.rich("mail-promise:guestNotAsked", { link });
  return sendsMail ? t.rich("mail-promise:guest", { link }) : t.rich("mail-promise:noMailServer", { link });
}

/** One sentence on how this reader will get a notice of that kind from this site, or what would bring them one. */
export function MailPromise({ kind }: { kind: Kind }): ReactNode {
  const account = useAccount();
  const sendsMail = useSendsMail();
  if (!account || sendsMail === undefined) return null;
  return (
    <span>
      <Delivery kind={kind} account={account} sendsMail={sendsMail} />
    </span>
  );
}
