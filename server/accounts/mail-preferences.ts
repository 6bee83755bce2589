import { z } from "zod";
import { after, MINUTE } from "@/server/platform/time";

const QUARTER = 15 * MINUTE;

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone !== "";
  } catch {
    return false;
  }
}

const when = z.enum(["now", "digest", "never"]).default("now");
const hour = z.int().min(0).max(23);

export const mailPreferences = z.object({
  kinds: z.object({ invitation: when, start: when, turn: when, reminder: when, result: when }).prefault({}),
  timeZone: z.string().max(64).refine(isTimeZone, "must be a time zone such as Europe/Lisbon").default("UTC"),
  digestHour: hour.default(8),
  /** From the start of one hour to the start of another. Equal hours mean none. */
  quiet: z.object({ from: hour, to: hour }).nullable().default(null),
});
export type MailPreferences = z.infer<typeof mailPreferences>;
export type MailKind = keyof MailPreferences["kinds"];

function isQuiet(hour: number, { quiet }: MailPreferences): boolean {
  return quiet !== null && (hour - quiet.from + 24) % 24 < (quiet.to - quiet.from + 24) % 24;
}

/** When an email that is ready now may go. Steps of a quarter of an hour meet every zone's hours, in summer time too. */
export function releaseTime(preferences: MailPreferences, kind: MailKind, now: Date): Date {
  const isForDigest = preferences.kinds[kind] === "digest";
  if (!isForDigest && !preferences.quiet) return now;
  const format = new Intl.DateTimeFormat("en-GB", {
    timeZone: preferences.timeZone,
    hour: "numeric",
    hourCycle: "h23",
  });
  const hourAt = (moment: Date): number => Number(format.format(moment));
  const step = (moment: Date): Date => after(moment, QUARTER - (moment.getTime() % QUARTER));
  const beginsDigestHour = (moment: Date): boolean =>
    hourAt(moment) === preferences.digestHour && hourAt(after(moment, -QUARTER)) !== preferences.digestHour;

  let release = now;
  if (isForDigest) for (release = step(now); !beginsDigestHour(release); ) release = step(release);
  while (isQuiet(hourAt(release), preferences)) release = step(release);
  return release;
}
