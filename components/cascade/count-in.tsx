import { Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useWords } from "#words";
import { type Rules, TYPES, type View } from "@/games/cascade/public";
import { playSound } from "../match/audio/play-sound";
import { Button } from "../ui/button";
import { usePageVisible } from "../ui/use-page-visible";
import { CardFace } from "./card";
import type { Presses } from "./use-presses";

const COUNT_FROM = 3;
const BEAT_MS = 800;

interface CountInProps {
  readonly view: View;
  readonly rules: Rules;
  readonly presses: Presses;
}

/** A run that waits for its player. The server hears of the start only after the count, so that costs no time. */
export function CountIn({ view: { solo, target }, rules, presses }: CountInProps): ReactNode {
  const t = useWords();
  const [count, setCount] = useState<number | null>(null);
  const isVisible = usePageVisible();
  const start = useEffectEvent(() => presses.command("resume"));
  useEffect(() => {
    if (count === null) return;
    if (!isVisible) return setCount(null);
    playSound({ name: "count", level: 2 * (COUNT_FROM - count) });
    const timer = setTimeout(() => {
      setCount(count > 1 ? count - 1 : null);
      if (count === 1) start();
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [count, isVisible]);

  if (count !== null || presses.isBusy) {
    return (
      <p role="timer" aria-live="assertive" tabIndex={-1} data-carry-on className="outline-none">
        <span
          key={count}
          translate="no"
          className="block font-display text-8xl font-semibold text-accent motion-safe:animate-flip-in"
        >
          {count === null ? t("cascade:countIn.go") : t.number(count)}
        </span>
      </p>
    );
  }
  const level = solo?.level ?? 1;
  return (
    <>
      <p className="font-display text-4xl font-semibold text-accent short:text-2xl">
        {t("cascade:countIn.title", { level })}
      </p>
      <p className="text-muted">{t("cascade:countIn.goal", { points: target, seconds: (solo?.rowMs ?? 0) / 1000 })}</p>
      <span className="flex flex-wrap justify-center gap-1">
        {TYPES.slice(0, rules.levels[level - 1]?.types).map((face) => (
          <span key={face} className="h-8 w-11">
            <CardFace face={face} />
          </span>
        ))}
      </span>
      {presses.can("resume") && (
        <Button
          look="primary"
          data-carry-on
          className="mt-2 min-h-14 px-10 text-lg"
          onClick={() => setCount(COUNT_FROM)}
        >
          <Play aria-hidden /> {t("cascade:countIn.start")}
        </Button>
      )}
    </>
  );
}
