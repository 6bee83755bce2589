/** One note, or one puff of noise. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "noise";
  /** Semitones from concert A. For noise, the middle of its band. */
  readonly note: number;
  /** The note to which it slides. */
  readonly to?: number;
  readonly atMs: number;
  readonly ms: number;
  readonly volume: number;
}

export interface Recipe {
  readonly tones: readonly Tone[];
  /** Milliseconds of vibration and of rest, by turns. */
  readonly haptic?: readonly number[];
}

const C = 3;
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_LEVEL = 14;

/** The notes of a pentatonic scale, which sound well in any order. */
function noteAt(level: number): number {
  const step = Math.min(level, HIGHEST_LEVEL);
  return C + 12 * Math.floor(step / PENTATONIC.length) + (PENTATONIC[step % PENTATONIC.length] ?? 0);
}

/** A struck wooden bar: its note, and a brief overtone two octaves up. */
const bar = (note: number, atMs = 0, ms = 260): Tone[] => [
  { wave: "sine", note, atMs, ms, volume: 0.22 },
  { wave: "sine", note: note + 24, atMs, ms: ms / 4, volume: 0.05 },
];

const tune = (notes: readonly number[], gapMs: number, ms?: number): Tone[] =>
  notes.flatMap((note, index) => bar(note, index * gapMs, ms));

const swish = (note: number, to: number, ms: number): Tone => ({ wave: "noise", note, to, atMs: 0, ms, volume: 0.25 });

const thud = (atMs: number): Tone => ({ wave: "triangle", note: -17, to: -34, atMs, ms: 180, volume: 0.4 });

const beep = (note: number, atMs: number): Tone => ({ wave: "square", note, atMs, ms: 130, volume: 0.05 });

export const SOUNDS = {
  flip: (level) => ({ tones: [swish(26, 38, 50), ...bar(noteAt(level), 15)], haptic: [8] }),
  slide: () => ({ tones: [swish(10, 34, 220), ...bar(C - 5, 170, 140)], haptic: [12] }),
  steal: () => ({ tones: [swish(36, 12, 200), ...tune([C + 6, C + 3, C], 70, 120)], haptic: [15, 50, 15] }),
  pass: () => ({ tones: bar(C - 12, 0, 160) }),
  miss: () => ({ tones: tune([C - 5, C - 8], 110, 180), haptic: [25] }),
  score: (level) => ({
    tones: tune(
      Array.from({ length: 3 + Math.min(level, 5) }, (_, step) => noteAt(level + step + 2)),
      65,
      380,
    ),
    haptic: Array.from({ length: 1 + 2 * Math.min(level, 4) }, () => 25),
  }),
  fall: () => ({ tones: [thud(0), swish(-5, -20, 140)], haptic: [40] }),
  warning: () => ({
    tones: [beep(C - 2, 0), beep(C - 8, 170), beep(C - 2, 340), beep(C - 8, 510)],
    haptic: [70, 90, 70],
  }),
  bonus: () => ({ tones: tune([15, 19, 22, 27, 31, 34], 55, 500), haptic: [15, 30, 15, 30, 15] }),
  turn: () => ({ tones: tune([C + 7, C + 12], 100, 320), haptic: [18] }),
  chat: () => ({ tones: [{ wave: "sine", note: 10, to: 22, atMs: 0, ms: 110, volume: 0.18 }], haptic: [10] }),
  count: (level) => ({ tones: bar(noteAt(level), 0, 130), haptic: [6] }),
  win: () => ({
    tones: [...tune([3, 7, 10, 15, 10], 110), ...[15, 19, 22, 27].flatMap((note) => bar(note, 580, 1100))],
    haptic: [30, 60, 30, 60, 120],
  }),
  loss: () => ({ tones: tune([10, 7, 5, 3], 190, 600), haptic: [50] }),
} satisfies Record<string, (level: number) => Recipe>;

export type SoundName = keyof typeof SOUNDS;

export interface Sound {
  readonly name: SoundName;
  /** How far along a chain or a count it comes, from 0. It rises in pitch, and some sounds grow. */
  readonly level?: number;
}
