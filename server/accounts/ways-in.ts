import { z } from "zod";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";

const wayIn = z.object({ id: z.string(), name: z.string(), createdAt: z.string(), isThisOne: z.boolean() });
export const waysIn = z.object({ sessions: z.array(wayIn), tokens: z.array(wayIn) });
export type WaysIn = z.infer<typeof waysIn>;

// In this order, since each browser also claims to be those after it.
const BROWSERS = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  CrOS: "ChromeOS",
  Mac: "Mac",
  Linux: "Linux",
};

/** Enough for somebody to tell their own sign-ins apart. */
export function describeDevice(userAgent: string): string {
  const find = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [find(BROWSERS) ?? "A browser", find(SYSTEMS)].filter(Boolean).join(" on ");
}

export async function listWaysIn({ db, now }: Site, caller: Caller): Promise<WaysIn> {
  const orderBy = { createdAt: "desc" } as const;
  const sessions = await db.session.findMany({
    where: { userId: caller.id, expiresAt: { gt: now() } },
    orderBy,
    take: 100,
  });
  const tokens = await db.apiToken.findMany({ where: { userId: caller.id }, orderBy });
  const describe = (id: string, name: string, createdAt: Date): z.infer<typeof wayIn> => ({
    id,
    name,
    createdAt: createdAt.toISOString(),
    isThisOne: id === caller.sessionId,
  });
  return {
    sessions: sessions.map(({ id, device, createdAt }) => describe(id, device, createdAt)),
    tokens: tokens.map(({ id, name, createdAt }) => describe(id, name, createdAt)),
  };
}

/** Ends a sign-in or revokes a token, whichever the id names. */
export async function closeWayIn({ db }: Site, caller: Caller, id: string): Promise<void> {
  await db.session.deleteMany({ where: { id, userId: caller.id } });
  await db.apiToken.deleteMany({ where: { id, userId: caller.id } });
}
