import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { OwnChannel } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { findSubscription } from "./worker";

export type PushState = "on" | "off" | "denied" | "needsHomeScreen" | "unavailable";
type BrowserState = Exclude<PushState, "on"> | "subscribed";

/** Those that are switched off too. */
export const useChannels = (): UseQueryResult<OwnChannel[], unknown> =>
  useQuery(useTRPC().notify.list.queryOptions({ withGone: true }));

/** An iPad says that it is a Mac. */
const isAppleTouchDevice = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

async function readBrowser(): Promise<BrowserState> {
  if (!window.isSecureContext) return "unavailable";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    const isOnHomeScreen = matchMedia("(display-mode: standalone)").matches;
    return isAppleTouchDevice() && !isOnHomeScreen ? "needsHomeScreen" : "unavailable";
  }
  if (Notification.permission === "denied") return "denied";
  return (await findSubscription().catch(() => null)) ? "subscribed" : "off";
}

/** It is on only if both the browser and the site hold the subscription. Undefined until both have said. */
export function usePushState(): PushState | undefined {
  const { data: channels, dataUpdatedAt } = useChannels();
  const [browser, setBrowser] = useState<BrowserState>();
  // The list is loaded again after each change, and on coming back from the browser's own settings.
  useEffect(() => {
    if (dataUpdatedAt > 0) void readBrowser().then(setBrowser);
  }, [dataUpdatedAt]);
  if (browser !== "subscribed") return browser;
  return channels?.some(({ isThisDevice, isGone }) => isThisDevice && !isGone) ? "on" : "off";
}
