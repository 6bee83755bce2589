import { useEffect } from "react";
import { playSound } from "../match/audio/play-sound";
import type { CountUp } from "./use-count-up";
import type { Mood } from "./verdict";

/** How many notes the count climbs, however many steps it has. */
const COUNT_NOTES = 10;

const CLOSING_SOUNDS = { win: "win", tie: "bonus", loss: "loss", watched: "bonus" } as const;

/** A pitch that rises with the count, and then the outcome's sound. A result that came with the page is silent. */
export function useResultSounds({ counted, isDone, isFresh }: CountUp, length: number, mood: Mood): void {
  useEffect(() => {
    if (counted > 0 && !isDone) playSound({ name: "count", level: Math.floor((COUNT_NOTES * counted) / length) });
  }, [counted, isDone, length]);
  useEffect(() => {
    if (isFresh && isDone) playSound({ name: CLOSING_SOUNDS[mood] });
  }, [isFresh, isDone, mood]);
}
