"use client";

import { Bell, X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { rememberInCookie } from "../shell/remember";
import { ActionButton } from "../ui/action-button";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { turnOnPush } from "./subscribe";
import { useChannels, usePushState } from "./use-channels";

const DECLINED = "push-declined-at";
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

const settingsLink = (text: ReactNode): ReactNode => (
  <Link href="/account" className="link">
    {text}
  </Link>
);

function hasDeclinedLately(): boolean {
  const [, at = 0] = new RegExp(`${DECLINED}=(\\d+)`).exec(document.cookie) ?? [];
  return Date.now() - Number(at) < ASK_AGAIN_MS;
}

function HomeScreenSteps({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  return (
    <Dialog title={t("channels:homeScreen.title")} onClose={onClose}>
      <p>{t("channels:homeScreen.why")}</p>
      <ol className="list-decimal space-y-2 pl-6">
        <li>{t("channels:homeScreen.add")}</li>
        <li>{t.rich("channels:homeScreen.open", { link: settingsLink })}</li>
        <li>{t("channels:homeScreen.turnOn")}</li>
      </ol>
    </Dialog>
  );
}

function Offer(): ReactNode {
  const t = useWords();
  const state = usePushState();
  const [answer, setAnswer] = useState<"accepted" | "declined" | "reading">();
  if (answer === "accepted") {
    return (
      <p role="status" className="w-full text-sm font-bold text-good">
        {t("channels:push.on")}
      </p>
    );
  }
  if ((state !== "off" && state !== "needsHomeScreen") || answer === "declined" || hasDeclinedLately()) return null;

  function decline(): void {
    rememberInCookie(DECLINED, String(Date.now()));
    setAnswer("declined");
  }
  const accept = async (): Promise<void> =>
    state === "off" ? turnOnPush().then(() => setAnswer("accepted")) : setAnswer("reading");
  return (
    <div className="flex grow flex-wrap items-center gap-1">
      <ActionButton className="grow" action={accept}>
        <Bell aria-hidden className="text-accent" /> {t("channels:offer.accept")}
      </ActionButton>
      <IconButton label={t("channels:offer.decline")} Icon={X} onClick={decline} />
      {answer === "reading" && <HomeScreenSteps onClose={() => setAnswer(undefined)} />}
    </div>
  );
}

/** A guest whose only channel has gone can be told in no other way. */
function GoneWarning(): ReactNode {
  const t = useWords();
  const { data: channels } = useChannels();
  if (!channels?.some(({ kind, isGone }) => isGone && kind === "webhook")) return null;
  return <p className="w-full text-sm font-bold text-warn">{t.rich("channels:offer.gone", { link: settingsLink })}</p>;
}

/** For a player who is waiting for somebody else: after a turn, or in a club. */
export function PushOffer(): ReactNode {
  return (
    <>
      <Offer />
      <GoneWarning />
    </>
  );
}
