import { type Message, message } from "@/messages/message";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (moment: Date, milliseconds: number): Date => new Date(moment.getTime() + milliseconds);

/** Rounds up to the largest unit that fits twice, or exactly once. */
export function describeDuration(milliseconds: number): Message {
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ] as const;
  const [unit, size] = units.find(([, size]) => milliseconds >= 2 * size || milliseconds === size) ?? units[2];
  const count = Math.max(1, Math.ceil(milliseconds / size));
  return message(`duration:${unit}s`, { count });
}

/** The UTC day, as 2026-12-25. */
export const dayOf = (moment: Date): string => moment.toISOString().slice(0, 10);

export const endOfDay = (day: string): Date => after(new Date(day), DAY);
