import { counted } from "../ui/words";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export const USUAL_PACE: number = 3 * 86400;
export const PACES: readonly number[] = [60, 180, 600, 3600, 8 * 3600, 86400, USUAL_PACE, 7 * 86400, 14 * 86400];

export function paceName(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return `${counted(seconds / size, unit)} a turn`;
}
