import { useEffect, useEffectEvent } from "react";
import type { Cue } from "../cues";
import { playSound } from "./play-sound";

/** Plays the sounds of each new step, once. */
export function useCueSounds(step: number, cues: readonly Cue[]): void {
  const play = useEffectEvent(() => {
    for (const { sound, at } of cues) if (sound) playSound(sound, at);
  });
  const playing = cues.length > 0 ? step : null;
  useEffect(() => {
    if (playing !== null) play();
  }, [playing]);
}
