import { BOT_PROFILES, STRENGTHS } from "@/games/bots/public";

export const BOT_OPTIONS = STRENGTHS.map(
  (strength) => [strength, `${BOT_PROFILES[strength].name}, a ${strength} bot`] as const,
);

interface SeatRange {
  readonly min: number;
  readonly max: number;
}

export const seatCounts = ({ min, max }: SeatRange): number[] =>
  Array.from({ length: max - min + 1 }, (_, more) => min + more);

export const nearestSeatCount = (wanted: number, { min, max }: SeatRange): number =>
  Math.min(Math.max(wanted, min), max);
