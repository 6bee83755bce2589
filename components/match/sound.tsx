import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useWords } from "#words";
import { IconButton } from "../ui/button";
import type { Cue } from "./cues";

const SETTING = "sound";
const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

function playNotes(notes: readonly number[], delayMs: number): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + delayMs / 1000 + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

function playCue({ at = 0, sound, haptic }: Cue): void {
  if (sound) playNotes(sound, at);
  // Safari cannot vibrate.
  if (haptic) navigator.vibrate?.([0, at, ...haptic]);
}

/** Reaching storage throws where the browser forbids it; the choice then lasts for the page. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

/** The switch for sound and vibration, which is off at first. While it is on, it plays the cues of each new step. */
export function Sound({ step, cues }: { step: number; cues: readonly Cue[] }): ReactNode {
  const t = useWords();
  const [isOn, setIsOn] = useState(false);
  useEffect(() => withStorage((storage) => setIsOn(storage.getItem(SETTING) === "on")), []);

  const play = useEffectEvent(() => cues.forEach(playCue));
  const playing = isOn && cues.length > 0 ? step : null;
  useEffect(() => {
    if (playing !== null) play();
  }, [playing]);

  function toggle(): void {
    setIsOn(!isOn);
    withStorage((storage) => storage.setItem(SETTING, isOn ? "off" : "on"));
  }
  return <IconButton label={t("match:sound")} aria-pressed={isOn} Icon={isOn ? Volume2 : VolumeX} onClick={toggle} />;
}
