import type { MailPreferences } from "@/server/accounts/mail-preferences";
import { after, DAY, HOUR, MINUTE } from "@/server/platform/time";

// Steps of a quarter of an hour meet every time zone's hours, in summer time too.
const QUARTER = 15 * MINUTE;
/** No zone puts its clocks back by more. */
const LONGEST_SHIFT = 3 * HOUR;

const nextQuarter = (moment: Date): Date => after(moment, QUARTER - (moment.getTime() % QUARTER));

/** Reads the zone's clock and calendar as if they were UTC's, in milliseconds, to the minute. */
function wallClock(timeZone: string): (moment: Date) => number {
  const fields = { year: "numeric", month: "numeric", day: "numeric", hour: "numeric", minute: "numeric" } as const;
  const format = new Intl.DateTimeFormat("en-GB", { ...fields, timeZone, hourCycle: "h23" });
  return (moment) => {
    const parts = format.formatToParts(moment);
    const read = (field: keyof typeof fields): number => Number(parts.find(({ type }) => type === field)?.value);
    return Date.UTC(read("year"), read("month") - 1, read("day"), read("hour"), read("minute"));
  };
}

/**
 * When the reader's clock next reaches the digest hour. If summer time skips that hour, it is the moment of the skip;
 * if the hour comes twice, only the first counts.
 */
export function nextDigest({ timeZone, digestHour }: MailPreferences, now: Date): Date {
  const readClock = wallClock(timeZone);
  const digestsBy = (moment: Date): number => Math.floor((readClock(moment) - digestHour * HOUR) / DAY);
  let passed = digestsBy(now);
  for (let moment = after(now, -LONGEST_SHIFT); moment < now; moment = nextQuarter(moment)) {
    passed = Math.max(passed, digestsBy(moment));
  }
  let digest = nextQuarter(now);
  while (digestsBy(digest) <= passed) digest = nextQuarter(digest);
  return digest;
}

/** The moment itself, or the end of the quiet hours that it falls in. */
export function afterQuietHours({ timeZone, quiet }: MailPreferences, moment: Date): Date {
  if (!quiet) return moment;
  const readClock = wallClock(timeZone);
  const hoursIntoQuiet = (hour: number): number => (hour - quiet.from + 24) % 24;
  let end = moment;
  while (hoursIntoQuiet(new Date(readClock(end)).getUTCHours()) < hoursIntoQuiet(quiet.to)) end = nextQuarter(end);
  return end;
}
