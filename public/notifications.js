// This worker shows pushes and opens their matches. It caches nothing and handles no request.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Whatever address a push names, only a page of this site is opened. */
function pathOf(url) {
  try {
    return new URL(url ?? "/", self.location.origin).pathname.replace(/^\/+/, "/");
  } catch {
    return "/";
  }
}

function readPush(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

/** It always shows something, since iOS ends a subscription whose pushes do not. */
async function show({ title = "Afterimage", body, url, tag, isTurn, badge }) {
  await self.registration.showNotification(title, {
    body,
    icon: "/icon-192.png",
    tag: tag ?? pathOf(url),
    // Without this, a notification that replaces another makes no sound.
    renotify: true,
    data: { path: pathOf(url), isTurn },
  });
  if (Number.isInteger(badge)) await self.navigator.setAppBadge?.(badge).catch(() => {});
}

/** A tab that is elsewhere on the site is left there, since it may be in the middle of a turn. */
async function openPage(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => pathOf(url) === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

/** The browser has replaced its subscription. The site refuses the new one if nobody is signed in. */
async function renew({ oldSubscription, newSubscription }) {
  const subscription =
    newSubscription ?? (oldSubscription && (await self.registration.pushManager.subscribe(oldSubscription.options)));
  if (!subscription) return;
  const headers = { "Content-Type": "application/json" };
  await fetch("/api/trpc/notify.addPush", { method: "POST", headers, body: JSON.stringify(subscription) });
}

self.addEventListener("push", (event) => event.waitUntil(show(readPush(event.data))));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
self.addEventListener("notificationclick", (event) => {
  const { data } = event.notification;
  event.notification.close();
  // An earlier release's notifications hold the path alone.
  event.waitUntil(openPage(pathOf(data?.path ?? data)));
});
