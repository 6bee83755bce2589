"use client";

import { Bell } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { rememberInCookie } from "../shell/remember";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { turnOnPush } from "./subscribe";
import { useChannels, usePushState } from "./use-channels";

const DECLINED = "push-declined-at";
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

function hasDeclinedLately(): boolean {
  const [, at = 0] = new RegExp(`${DECLINED}=(\\d+)`).exec(document.cookie) ?? [];
  return Date.now() - Number(at) < ASK_AGAIN_MS;
}

function Offer(): ReactNode {
  const t = useWords();
  const state = usePushState();
  const [answer, setAnswer] = useState<"accepted" | "declined">();
  if (answer === "accepted") return <Notice tone="good">{t("channels:push.on")}</Notice>;
  if ((state !== "off" && state !== "needsHomeScreen") || answer === "declined" || hasDeclinedLately()) return null;

  function decline(): void {
    rememberInCookie(DECLINED, String(Date.now()));
    setAnswer("declined");
  }
  return (
    <div className="space-y-2 rounded-2xl bg-accent-soft p-3 forced-colors:border">
      <p className="flex gap-2.5 font-bold">
        <Bell aria-hidden className="mt-0.5 size-5 shrink-0 text-accent" />
        {t("channels:offer.question")}
      </p>
      {state === "needsHomeScreen" && <p>{t("channels:push.needsHomeScreen")}</p>}
      <div className="flex flex-wrap gap-2">
        {state === "off" && (
          <ActionButton look="primary" className="grow" action={() => turnOnPush().then(() => setAnswer("accepted"))}>
            {t("channels:offer.accept")}
          </ActionButton>
        )}
        <Button onClick={decline}>{t("channels:offer.decline")}</Button>
      </div>
    </div>
  );
}

/** A guest whose only channel has gone can be told in no other way. */
function GoneWarning(): ReactNode {
  const t = useWords();
  const { data: channels } = useChannels();
  if (!channels?.some(({ kind, isGone }) => isGone && kind === "webhook")) return null;
  const link = (text: ReactNode): ReactNode => (
    <Link href="/account" className="link">
      {text}
    </Link>
  );
  return <Notice tone="warn">{t.rich("channels:offer.gone", { link })}</Notice>;
}

/** For a player who has had a turn, and is now waiting for somebody else. */
export function PushOffer(): ReactNode {
  return (
    <>
      <Offer />
      <GoneWarning />
    </>
  );
}
