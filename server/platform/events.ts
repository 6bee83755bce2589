import type { Db } from "./db/database";
import { perSite } from "./per-site";
import type { Site } from "./site";

export type Subscriber<Payload> = (site: Site, tx: Db, payload: Payload) => Promise<void>;

/**
 * How a lower topic tells a higher one what has happened. Subscribers run in turn inside the publisher's transaction,
 * so an event cannot be lost; one with slow work to do queues a job. `server/subscribers.ts` lists them all.
 */
export interface SiteEvent<Payload> {
  subscribe(site: Site, subscriber: Subscriber<Payload>): void;
  publish(site: Site, tx: Db, payload: Payload): Promise<void>;
}

export function defineEvent<Payload>(): SiteEvent<Payload> {
  const subscribersOf = perSite((): Subscriber<Payload>[] => []);
  return {
    subscribe: (site, subscriber) => void subscribersOf(site).push(subscriber),
    async publish(site, tx, payload) {
      for (const subscriber of subscribersOf(site)) await subscriber(site, tx, payload);
    },
  };
}
