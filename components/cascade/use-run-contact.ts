import { useEffect, useEffectEvent, useState } from "react";
import type { View } from "@/games/cascade/public";
import type { CascadeSession } from "./session";
import type { Presses } from "./use-presses";

const BEAT_MS = 2000;
/** So that the server's clock has passed the deadline too. */
const LEEWAY_MS = 15;

export const isRunning = ({ phase }: View): boolean => phase === "chain" || phase === "reveal";

/**
 * Keeps a solo run in touch with the server: signs of life, a look when a timer runs out, and a pause whenever the
 * player cannot be playing. Returns why the server cannot be reached, if so.
 */
export function useRunContact(session: CascadeSession, presses: Presses): unknown {
  const { match, current, clock } = session;
  const { view } = match;
  const running = isRunning(view);
  const [trouble, setTrouble] = useState<unknown>();

  const pause = useEffectEvent(() => presses.command("pause"));
  const catchUp = useEffectEvent(session.catchUp);
  const beat = useEffectEvent(async () => {
    try {
      const latest = await session.acknowledge(current().match.revision);
      if (trouble) pause();
      setTrouble(undefined);
      if (!presses.isBusy && (match.you === null || latest > current().match.revision)) await catchUp();
    } catch (error) {
      setTrouble(error);
    }
  });

  const beatMs = Math.min(BEAT_MS, match.rules.idlePauseMs / 2.5);
  useEffect(() => {
    if (!running) return setTrouble(undefined);
    void beat();
    const beats = setInterval(() => document.visibilityState === "visible" && beat(), beatMs);
    return () => clearInterval(beats);
  }, [running, beatMs]);

  const deadline = view.revealEndsAt ?? view.solo?.rowAt ?? null;
  // Each word from the server sets the clock anew, hence `view` below.
  useEffect(() => {
    if (deadline === null || !clock) return;
    const timer = setTimeout(() => catchUp().catch(setTrouble), deadline - clock() + LEEWAY_MS);
    return () => clearTimeout(timer);
  }, [deadline, view, clock]);

  useEffect(() => {
    // A run that has been played in, and still runs, has been reloaded or opened a second time.
    if (current().match.version > 0 && isRunning(current().match.view)) pause();
    // The browser may have brought this page back from its history.
    catchUp().catch(setTrouble);
    const onVisibility = (): unknown => (document.visibilityState === "hidden" ? pause() : catchUp().catch(() => {}));
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, [current]);

  return running ? trouble : undefined;
}
