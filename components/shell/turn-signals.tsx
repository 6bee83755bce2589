"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useWords } from "#words";
import type { Translator } from "@/messages/translator";
import { closeNotifications, findSubscription, startWorker } from "../notifications/worker";
import { useWaiting } from "./use-waiting";

function countedIcon(count: number): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#f2a33c"/><text x="16" y="25" text-anchor="middle" font-family="sans-serif" font-size="24" font-weight="700" fill="#221c38">${count > 9 ? "9+" : count}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function markTab(count: number): void {
  const title = (count > 0 ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) ?/, "");
  if (document.title !== title.trim()) document.title = title;
  const href = count > 0 ? countedIcon(count) : "/icon.svg";
  for (const icon of document.querySelectorAll("link[rel=icon]")) {
    if (icon.getAttribute("href") !== href) icon.setAttribute("href", href);
  }
}

/** For a browser that has no push. It goes through the service worker, since phones allow no other kind. */
async function notify(matchId: string, t: Translator): Promise<void> {
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  if (await findSubscription()) return;
  const worker = await startWorker();
  const options = {
    body: t("shell:turn.body"),
    icon: "/icon-192.png",
    tag: matchId,
    // Without this, a notification that replaces another makes no sound.
    renotify: true,
    data: { path: `/m/${matchId}`, isTurn: true },
  };
  await worker.showNotification(t("shell:turn.title"), options);
}

/** Shows how many turns wait: here, in the tab's title and icon, on the home screen, and in a system notification. */
export function TurnSignals(): ReactNode {
  const t = useWords();
  const waiting = useWaiting();
  const count = waiting?.length ?? 0;
  useEffect(() => {
    markTab(count);
    navigator.setAppBadge?.(count).catch(() => {});
    // Each page brings a title of its own.
    const observer = new MutationObserver(() => markTab(count));
    observer.observe(document.documentElement, { subtree: true, childList: true });
    return () => observer.disconnect();
  }, [count]);

  const known = useRef(waiting);
  useEffect(() => {
    // A turn that has been taken, here or on another device, leaves no notice behind.
    const taken = (waiting && known.current?.filter((id) => !waiting.includes(id))) ?? [];
    if (taken.length > 0) closeNotifications(({ tag, data }) => data?.isTurn && taken.includes(tag)).catch(() => {});
    const fresh = known.current && waiting?.find((id) => !known.current?.includes(id));
    known.current = waiting;
    if (fresh && !document.hasFocus()) notify(fresh, t).catch(() => {});
  }, [waiting, t]);

  if (count === 0) return null;
  return (
    <span className="grid h-6 min-w-6 place-items-center rounded-full bg-accent px-1.5 text-sm text-on-accent forced-colors:border">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t("shell:turn.count", { count })}</span>
    </span>
  );
}
