import { useEffect, useState } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import type { LiveMatch } from "../match/use-live-match";
import type { Logged } from "./narrate";
import { type Card, type Effects, effectsOf } from "./scene";

const ODD_CARD_MS = 900;
const STEP_MS = 1500;

interface SoloStep {
  readonly step: readonly Logged[];
  readonly effects: Effects;
  onReply(reply: MatchWithEvents): void;
}

/** What has just happened in a solo run. The odd card's face comes once, in its move's reply, and is soon let go. */
export function useSoloStep({ match: { revision }, log }: LiveMatch): SoloStep {
  const [odd, setOdd] = useState<{ card: Card; revision: number } | null>(null);
  const [restedAt, setRestedAt] = useState(revision);
  useEffect(() => {
    if (!odd) return;
    const timer = setTimeout(() => setOdd(null), ODD_CARD_MS);
    return () => clearTimeout(timer);
  }, [odd]);
  useEffect(() => {
    const timer = setTimeout(() => setRestedAt(revision), STEP_MS);
    return () => clearTimeout(timer);
  }, [revision]);

  const step = (revision > restedAt ? log.filter((event) => event.revision === revision) : []) as Logged[];
  const hasShifted = odd && log.some((event) => event.type === "scored" && event.revision > odd.revision);
  return {
    step,
    effects: { ...effectsOf(step), odd: odd && !hasShifted ? odd.card : null },
    onReply({ events, revision }) {
      const card = effectsOf(events as Logged[]).odd;
      if (card) setOdd({ card, revision });
    },
  };
}
