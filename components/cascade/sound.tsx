import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../ui/button";
import type { Logged } from "./narrate";

const SETTING = "sound";
const NOTE_SECONDS = 0.09;

/** Semitones from concert A. */
const TUNES: Partial<Record<Logged["type"], readonly number[]>> = {
  flipped: [3],
  picked: [7],
  scored: [7, 10, 15],
  rowFell: [-21],
  revealBegan: [15, 19, 22, 27],
  levelCleared: [3, 7, 10, 15, 10, 15, 19],
  gameEnded: [-2, -5, -9, -14],
};

let audio: AudioContext | undefined;

function play(notes: readonly number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

/** Reaching storage throws where the browser forbids it; the choice then lasts for the page. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

/** The switch for sound, which is off at first. While it is on, it sounds each new step. */
export function Sound({ step }: { step: readonly Logged[] }): ReactNode {
  const [isOn, setIsOn] = useState(false);
  useEffect(() => withStorage((storage) => setIsOn(storage.getItem(SETTING) === "on")), []);

  const revision = step[0]?.revision;
  const loudest = step.find(({ type }) => type === "levelCleared") ?? step.findLast(({ type }) => TUNES[type]);
  const tune = loudest && TUNES[loudest.type];
  useEffect(() => {
    if (isOn && tune && revision) play(tune);
  }, [isOn, tune, revision]);

  function toggle(): void {
    setIsOn(!isOn);
    withStorage((storage) => storage.setItem(SETTING, isOn ? "off" : "on"));
  }
  return <IconButton label="Sound" aria-pressed={isOn} Icon={isOn ? Volume2 : VolumeX} onClick={toggle} />;
}
