import { generateRequestDetails } from "web-push";
import { listWaiting } from "@/server/matches/views/list-matches";
import type { Endpoint } from "@/server/platform/db/generated/client";
import type { Outgoing } from "@/server/platform/outbound/post";
import type { Site } from "@/server/platform/site";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { hashToken } from "@/server/platform/tokens";
import { clip } from "../webhook/plain-text";
import { authorisePush } from "./authorise-push";

export interface Push {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  /** A push replaces an earlier one with the same tag, at the push service and on the device. */
  readonly tag: string;
  /** It is not worth delivering after this. */
  readonly deadlineAt?: Date;
}

/** A push service takes 4,096 bytes, and a character may need six in JSON. */
const LONGEST_TITLE = 150;
const LONGEST_BODY = 400;
const USUAL_LIFETIME = 3 * DAY;
const LONGEST_LIFETIME = 28 * DAY;

/** Encrypts it for the one browser, and signs it with the site's key. */
export async function writePush(site: Site, endpoint: Endpoint, push: Push): Promise<Outgoing> {
  const { tag, deadlineAt } = push;
  const payload = {
    title: clip(push.title, LONGEST_TITLE),
    body: clip(push.body, LONGEST_BODY),
    url: site.url + push.path,
    tag,
    isTurn: deadlineAt !== undefined,
    badge: (await listWaiting(site, { id: endpoint.userId })).length,
  };
  const lifetime = deadlineAt ? deadlineAt.getTime() - site.now().getTime() : USUAL_LIFETIME;
  const subscription = {
    endpoint: endpoint.url,
    keys: { p256dh: endpoint.publicKey ?? "", auth: endpoint.secret ?? "" },
  };
  return generateRequestDetails(subscription, JSON.stringify(payload), {
    headers: { Authorization: await authorisePush(site, endpoint.url) },
    TTL: Math.ceil(Math.min(Math.max(lifetime, MINUTE), LONGEST_LIFETIME) / SECOND),
    urgency: deadlineAt ? "high" : "normal",
    // Hashed, since the push service can read it.
    topic: hashToken(`${endpoint.id} ${tag}`).slice(0, 32),
  });
}
