import { z } from "zod";
import { after, DAY, dayOf } from "@/server/platform/time";
import { PERIODS } from "@/server/ratings/leaderboards";

export { PERIODS };

const EARLIEST_DAY = "2000-01-01";

/** Which boards the page's address asks for. */
export interface Choices {
  readonly day?: string;
  readonly ruleset?: string;
  readonly period?: (typeof PERIODS)[number];
}

/** Whatever is mistyped, and a day that has not come, falls back to the usual board. */
export function readChoices({ day = "", ruleset, period }: Partial<Record<string, string>>, today: string): Choices {
  const isPastDay = z.iso.date().safeParse(day).success && day >= EARLIEST_DAY && day < today;
  return { day: isPastDay ? day : undefined, ruleset, period: PERIODS.find((id) => id === period) };
}

/** Changes one board, and leaves the others as they are. */
export function hrefWith(choices: Choices, change: Choices): string {
  const given = Object.entries({ ...choices, ...change }).filter(([, value]) => value !== undefined);
  return `/leaderboards?${new URLSearchParams(given)}`;
}

export const dayAfter = (day: string, days: number): string => dayOf(after(new Date(day), days * DAY));
