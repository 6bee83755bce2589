"use client";

import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useWords } from "#words";
import { Button } from "../ui/button";

type Permission = NotificationPermission | "unavailable";

const readPermission = (): Permission => ("Notification" in window ? Notification.permission : "unavailable");

/** The permission is changed in the browser's own settings, after which the window gets the focus back. */
function onFocus(changed: () => void): () => void {
  window.addEventListener("focus", changed);
  return () => window.removeEventListener("focus", changed);
}

export function NotificationButton(): ReactNode {
  const t = useWords();
  const permission = useSyncExternalStore<Permission>(onFocus, readPermission, () => "default");
  // Setting it draws the component again, which reads the new permission.
  const [, setAnswer] = useState<NotificationPermission>();
  if (permission !== "default") {
    return (
      <p role="status" className="text-sm text-muted">
        {t(`account:notifications.${permission}`)}
      </p>
    );
  }
  return (
    <Button className="w-full" onClick={() => Notification.requestPermission().then(setAnswer)}>
      {t("account:notifications.ask")}
    </Button>
  );
}
