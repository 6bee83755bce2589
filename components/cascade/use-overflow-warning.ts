import { useWords } from "#words";
import type { View } from "@/games/cascade/public";
import { message } from "@/messages/message";
import { useCueSounds } from "../match/audio/use-cue-sounds";
import { type Cue, narrationOf } from "../match/cues";
import { effectsOf, type Motion } from "./effects";

/** It sounds once the row has landed. */
const WARNING: Cue = { at: 600, ms: 0, narration: message("cascade:nearTop"), sound: { name: "warning" } };

export const isNearTop = (cards: readonly unknown[], height: number): boolean => cards.length >= height - 1;

/** Sounds a warning when a row has brought a column near the top, and returns it in words. */
export function useOverflowWarning(
  step: number,
  cues: readonly Cue<Motion>[],
  { columns, phase }: View,
  height: number,
): string {
  const isTight =
    phase !== "over" && effectsOf(cues).hasRowFallen && columns?.some((cards) => isNearTop(cards, height));
  const warnings = isTight ? [WARNING] : [];
  useCueSounds(step, warnings);
  return narrationOf(warnings, useWords());
}
