import { z } from "zod";
import { refusing } from "@/games/input/issues";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { releaseHeldJobs } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";

/** Every page reads the visitor's zone, and making a formatter to check it is slow. Other spellings still need that. */
const USUAL_ZONES = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);

function isTimeZone(timeZone: string): boolean {
  if (USUAL_ZONES.has(timeZone)) return true;
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone !== "";
  } catch {
    return false;
  }
}

const NOTICE_KINDS = ["invitation", "start", "turn", "reminder", "result"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

const timing = z.enum(["now", "digest", "never"]);
const when = timing.default("now");
const hour = z.int().min(0).max(23);
const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, refusing("must be a time zone such as Europe/Lisbon", message("mail:unknownTimeZone")));
/** From the start of one hour to the start of another. Equal hours mean none. */
const quiet = z.object({ from: hour, to: hour }).nullable();

/** They apply to every channel. The name is the one that the API and the database use. */
export const mailPreferences = z.object({
  kinds: z.object({ invitation: when, start: when, turn: when, reminder: when, result: when }).prefault({}),
  timeZone: timeZone.default("UTC"),
  digestHour: hour.default(8),
  quiet: quiet.default(null),
});
export type MailPreferences = z.infer<typeof mailPreferences>;

/** What is left out stays as it is. */
export const preferenceChanges = z
  .object({ kinds: z.partialRecord(z.enum(NOTICE_KINDS), timing), timeZone, digestHour: hour, quiet })
  .partial();
export type PreferenceChanges = z.infer<typeof preferenceChanges>;

/** Only what the user has chosen, with no defaults filled in. */
export async function readChosenPreferences(db: Db, id: string): Promise<PreferenceChanges> {
  const user = await db.user.findUnique({ where: { id }, select: { mailPreferences: true } });
  return preferenceChanges.parse(user?.mailPreferences ?? {});
}

/** Notices that are waiting under the old choices are looked at again. */
export function changePreferences(site: Site, id: string, changes: PreferenceChanges): Promise<void> {
  return transact(site, async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${id} FOR NO KEY UPDATE`;
    const before = await readChosenPreferences(tx, id);
    const merged = { ...before, ...changes, kinds: { ...before.kinds, ...changes.kinds } };
    await tx.user.updateMany({ where: { id }, data: { mailPreferences: asJson(merged) } });
    await releaseHeldJobs(site, tx, id);
  });
}
