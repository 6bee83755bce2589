import { type Message, message } from "@/messages/message";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export const USUAL_PACE: number = 3 * 86400;
export const PACES: readonly number[] = [60, 180, 600, 3600, 8 * 3600, 86400, USUAL_PACE, 7 * 86400, 14 * 86400];

export function paceName(seconds: number): Message {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? (["second", 1] as const);
  return message(`games:pace.${unit}`, { count: seconds / size });
}
