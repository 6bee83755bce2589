import { z } from "zod";
import type { Translator } from "@/messages/translator";
import type { Site } from "@/server/platform/site";
import { MOST_TOKENS } from "./api-tokens";
import type { Caller } from "./authenticate";
import { describeDevice } from "./devices";
import { signalAccountChange } from "./events";

const MOST_SESSIONS_SHOWN = 100;

const listed = z.object({ id: z.string(), name: z.string(), createdAt: z.string(), isThisOne: z.boolean() });
export const sessionsAndTokens = z.object({ sessions: z.array(listed), tokens: z.array(listed), mostTokens: z.int() });
export type SessionsAndTokens = z.infer<typeof sessionsAndTokens>;

export async function listSessionsAndTokens(
  { db, now }: Site,
  t: Translator,
  caller: Caller,
): Promise<SessionsAndTokens> {
  const orderBy = { createdAt: "desc" } as const;
  const sessions = await db.session.findMany({
    where: { userId: caller.id, expiresAt: { gt: now() } },
    orderBy,
    take: MOST_SESSIONS_SHOWN,
  });
  const tokens = await db.apiToken.findMany({ where: { userId: caller.id }, orderBy });
  const describe = (id: string, name: string, createdAt: Date): z.infer<typeof listed> => ({
    id,
    name,
    createdAt: createdAt.toISOString(),
    isThisOne: id === caller.sessionId,
  });
  return {
    sessions: sessions.map(({ id, device, createdAt }) => describe(id, t(describeDevice(device)), createdAt)),
    tokens: tokens.map(({ id, name, createdAt }) =>
      describe(id, name || t("account:tokens.fromCommandLine"), createdAt),
    ),
    mostTokens: MOST_TOKENS,
  };
}

/** Ends a sign-in or revokes a token, whichever the id names. */
export async function revokeSessionOrToken(site: Site, caller: Caller, id: string): Promise<void> {
  await site.db.session.deleteMany({ where: { id, userId: caller.id } });
  await site.db.apiToken.deleteMany({ where: { id, userId: caller.id } });
  signalAccountChange(site, site.db);
}
