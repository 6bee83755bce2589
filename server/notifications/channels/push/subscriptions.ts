import { ECDH } from "node:crypto";
import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Endpoint } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { hashToken, newId } from "@/server/platform/tokens";
import { LONGEST_URL, parseEndpointUrl } from "../../endpoints/address";
import { sendNow } from "../../endpoints/send";
import { noteHasEndpoints } from "../../endpoints/targets";
import type { LastResult } from "../../endpoints/view";
import { wordsFor } from "../../reader";
import { writePush } from "./write-push";

/** One more ends the oldest, since people lose and replace their devices without a word. */
export const MOST_SUBSCRIPTIONS = 10;
const POINT_BYTES = 65;
const AUTH_BYTES = 16;

const key = z.string().trim().max(200);
export const pushInput = z.object({
  endpoint: z.string().max(LONGEST_URL),
  keys: z.object({ p256dh: key, auth: key }),
});
type PushInput = z.infer<typeof pushInput>;

function isOnCurve(point: Buffer): boolean {
  try {
    return point.length === POINT_BYTES && ECDH.convertKey(point, "prime256v1").length === POINT_BYTES;
  } catch {
    return false;
  }
}

/** Either kind of base64 will do. */
function parseKeys({ p256dh, auth }: PushInput["keys"]): Pick<Endpoint, "publicKey" | "secret"> {
  const point = Buffer.from(p256dh, "base64");
  const secret = Buffer.from(auth, "base64");
  if (!isOnCurve(point)) throw new Refusal("BAD_REQUEST", message("channels:push.badKey", { name: "keys.p256dh" }));
  if (secret.length !== AUTH_BYTES)
    throw new Refusal("BAD_REQUEST", message("channels:push.badKey", { name: "keys.auth" }));
  return { publicKey: point.toString("base64url"), secret: secret.toString("base64url") };
}

/** A browser tells one person: its subscription passes to whoever adds it last, and replaces that sign-in's earlier one. */
export async function addPush(site: Site, caller: Caller, input: PushInput): Promise<{ id: string }> {
  const { id: userId, sessionId } = caller;
  const keys = parseKeys(input.keys);
  await site.limits.spend("channelsByUser", userId);
  const { href: url } = await parseEndpointUrl(site, input.endpoint);
  const urlHash = hashToken(url);
  return transact(site, async (tx) => {
    await noteHasEndpoints(tx, userId);
    const own = await tx.endpoint.findMany({ where: { userId, format: "push" }, orderBy: { createdAt: "desc" } });
    const id = own.find((known) => known.urlHash === urlHash)?.id ?? newId();
    const others = own.filter((known) => known.id !== id && (!sessionId || known.sessionId !== sessionId));
    const kept = others.slice(0, MOST_SUBSCRIPTIONS - 1).map((known) => known.id);
    await tx.endpoint.deleteMany({ where: { format: "push", OR: [{ urlHash }, { userId }], id: { notIn: kept } } });
    await tx.endpoint.createMany({
      data: { id, format: "push", url, urlHash, userId, sessionId, ...keys, createdAt: site.now() },
    });
    return { id };
  });
}

export async function testPush(site: Site, caller: Caller, endpoint: Endpoint): Promise<LastResult> {
  await site.limits.spend("channelTestsByUser", caller.id);
  const t = wordsFor(caller);
  const push = { title: t("channels:test.title"), body: t("channels:test.pushBody"), path: "/account", tag: "test" };
  return sendNow(site, endpoint, await writePush(site, endpoint, push));
}
