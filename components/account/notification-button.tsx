"use client";

import type { ReactNode } from "react";
import { ActionButton } from "../ui/action-button";

async function allowNotifications(): Promise<string> {
  if (!("Notification" in window))
    throw new Error("This browser offers notifications only over HTTPS, or once the site is on your home screen.");
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("Notifications are blocked. Allow them in the browser's settings for this site.");
  return "While a tab of this site is open, you will be notified of your turn.";
}

export function NotificationButton(): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton className="grow" action={allowNotifications}>
        Notify me in this browser
      </ActionButton>
    </div>
  );
}
