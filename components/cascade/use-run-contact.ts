import { useEffect, useEffectEvent, useState } from "react";
import type { Rules, View } from "@/games/cascade/public";
import { api } from "../api/client";
import type { LiveMatch } from "../match/use-live-match";
import type { Presses } from "./use-presses";

const BEAT_MS = 2000;
/** So that the server's clock has passed the deadline too. */
const LEEWAY_MS = 15;

export const isRunning = ({ phase }: View): boolean => phase === "chain" || phase === "reveal";

/**
 * Keeps a solo run in touch with the server: signs of life, a look when a timer runs out, and a pause whenever the
 * player cannot be playing. Returns why the server cannot be reached, if so.
 */
export function useRunContact(live: LiveMatch, presses: Presses): unknown {
  const { match, current, accept, clock } = live;
  const view = match.view as View;
  const running = isRunning(view);
  const [trouble, setTrouble] = useState<unknown>();

  const pause = useEffectEvent(() => presses.command("pause"));
  const catchUp = useEffectEvent(async () => {
    const { id, revision } = current().match;
    accept(await api.match.since.query({ id, after: revision }));
  });
  const beat = useEffectEvent(async () => {
    const { id, revision } = current().match;
    try {
      const seen = match.you === null ? null : await api.match.seen.mutate({ id, revision });
      if (trouble) pause();
      setTrouble(undefined);
      if (!presses.isBusy && (!seen || seen.revision > current().match.revision)) await catchUp();
    } catch (error) {
      setTrouble(error);
    }
  });

  const beatMs = Math.min(BEAT_MS, (match.rules as Rules).idlePauseMs / 2.5);
  useEffect(() => {
    if (!running) return setTrouble(undefined);
    void beat();
    const beats = setInterval(() => document.visibilityState === "visible" && beat(), beatMs);
    return () => clearInterval(beats);
  }, [running, beatMs]);

  const deadline = view.revealEndsAt ?? view.solo?.rowAt ?? null;
  // Each word from the server sets the clock anew, hence `match` below.
  useEffect(() => {
    if (deadline === null) return;
    const timer = setTimeout(() => catchUp().catch(setTrouble), deadline - clock() + LEEWAY_MS);
    return () => clearTimeout(timer);
  }, [deadline, match, clock]);

  useEffect(() => {
    // A run that has been played in, and still runs, has been reloaded or opened a second time.
    if (current().match.version > 0 && isRunning(current().match.view as View)) pause();
    // The browser may have brought this page back from its history.
    catchUp().catch(setTrouble);
    const onVisibility = (): unknown => (document.visibilityState === "hidden" ? pause() : catchUp().catch(() => {}));
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, [current]);

  return running ? trouble : undefined;
}
