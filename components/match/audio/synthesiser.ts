import { type Recipe, SOUNDS, type Sound, type Tone } from "./sounds";

const ATTACK_SECONDS = 0.004;
const SILENT = 0.0001;

const audio = new AudioContext();
/** Keeps chords from clipping. */
const output = new DynamicsCompressorNode(audio);
output.connect(audio.destination);

const noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

// Safari lets sound begin only within a tap or a key press, and most sounds follow the server's answer.
for (const type of ["click", "keydown"]) addEventListener(type, () => void audio.resume(), { capture: true });

const hertz = (note: number): number => 440 * 2 ** (note / 12);

function playTone({ wave, note, to = note, atMs, ms, volume }: Tone, from: number): void {
  const start = from + atMs / 1000;
  const end = start + ms / 1000;
  const pitched =
    wave === "noise" ? new BiquadFilterNode(audio, { type: "bandpass" }) : new OscillatorNode(audio, { type: wave });
  const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(audio, { buffer: noise });
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz(note), start).exponentialRampToValueAtTime(hertz(to), end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

export function play({ name, level = 0 }: Sound, delayMs: number): void {
  // Before the first tap the browser would hold every sound back, and then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { tones, haptic }: Recipe = SOUNDS[name](level);
  void audio.resume();
  for (const tone of tones) playTone(tone, audio.currentTime + delayMs / 1000);
  // A new vibration cancels the one before, so each waits for its own moment. Safari cannot vibrate.
  if (haptic) setTimeout(() => navigator.vibrate?.([...haptic]), delayMs);
}
