import { useEffect, useState } from "react";
import { useCueSounds } from "../match/audio/use-cue-sounds";
import { type Cue, durationOf, stepEndingAt } from "../match/cues";
import type { Logged } from "../match/session";
import { type Card, type Effects, effectsOf, type Motion } from "./effects";
import { presenter } from "./presenter";
import type { CascadeEvent, CascadeSession } from "./session";

const ODD_CARD_MS = 900;

interface SoloStep {
  readonly step: number;
  readonly cues: readonly Cue<Motion>[];
  readonly effects: Effects;
  onReply(events: readonly Logged<CascadeEvent>[]): void;
}

/**
 * What has just happened in a solo run, whose board never runs behind. The odd card's face comes once, in its move's
 * reply, and is soon let go.
 */
export function useSoloStep(session: CascadeSession): SoloStep {
  const { match, log } = session;
  const [odd, setOdd] = useState<{ card: Card; revision: number } | null>(null);
  useEffect(() => {
    if (!odd) return;
    const timer = setTimeout(() => setOdd(null), ODD_CARD_MS);
    return () => clearTimeout(timer);
  }, [odd]);

  const step = log.at(-1)?.revision ?? 0;
  const [restedAt, setRestedAt] = useState(step);
  const cues = step > restedAt ? stepEndingAt(presenter, session, log.length, true).cues : [];
  useCueSounds(step, cues);
  const duration = durationOf(cues);
  useEffect(() => {
    const timer = setTimeout(() => setRestedAt(step), duration);
    return () => clearTimeout(timer);
  }, [step, duration]);

  const hasShifted = odd && log.some((event) => event.type === "scored" && event.revision > odd.revision);
  return {
    step,
    cues,
    effects: { ...effectsOf(cues), odd: odd && !hasShifted ? odd.card : null },
    onReply(events) {
      const card = effectsOf(presenter.cues(events, { match, recent: [], withFaces: true })).odd;
      if (card) setOdd({ card, revision: events[0]?.revision ?? 0 });
    },
  };
}
