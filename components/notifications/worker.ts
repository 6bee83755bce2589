// The browser's side of public/notifications.js. Every page loads this, so it imports nothing.

/** Signing out must not wait for a push service that is out of reach. */
const CLEARING_PATIENCE_MS = 2000;

export async function startWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/notifications.js");
  return navigator.serviceWorker.ready;
}

/** Undefined unless this browser has been asked to notify. Without HTTPS, there is no `serviceWorker` at all. */
const findWorker = async (): Promise<ServiceWorkerRegistration | undefined> =>
  navigator.serviceWorker?.getRegistration();

export const findSubscription = async (): Promise<PushSubscription | null> =>
  (await (await findWorker())?.pushManager?.getSubscription()) ?? null;

export async function closeNotifications(isStale: (notification: Notification) => boolean): Promise<void> {
  const shown = (await (await findWorker())?.getNotifications?.()) ?? [];
  for (const notification of shown.filter(isStale)) notification.close();
}

/** Leaves nothing for the browser's next user: no notice, no badge, and no push that is still on its way. */
export async function clearBrowser(): Promise<void> {
  const cleared = Promise.allSettled([
    closeNotifications(() => true),
    navigator.clearAppBadge?.(),
    findSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
  await Promise.race([cleared, new Promise((resolve) => setTimeout(resolve, CLEARING_PATIENCE_MS))]);
}
