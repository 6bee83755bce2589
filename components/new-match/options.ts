import { BOT_PROFILES, STRENGTHS, type Strength } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { Translator } from "@/messages/translator";

export const botOptions = (t: Translator): (readonly [Strength, string])[] =>
  STRENGTHS.map((strength) => [strength, t("new-match:bot", { name: botName(BOT_PROFILES[strength].name), strength })]);

interface SeatRange {
  readonly min: number;
  readonly max: number;
}

export const seatCounts = ({ min, max }: SeatRange): number[] =>
  Array.from({ length: max - min + 1 }, (_, more) => min + more);

export const nearestSeatCount = (wanted: number, { min, max }: SeatRange): number =>
  Math.min(Math.max(wanted, min), max);
