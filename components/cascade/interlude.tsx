import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Rules, TYPES, type View } from "@/games/cascade/public";
import { Button } from "../ui/button";
import { CardFace } from "./card";
import { CountIn } from "./count-in";
import type { Presses } from "./use-presses";

const SPARKS = Array.from({ length: 14 }, (_, spark) => spark);

export function Burst(): ReactNode {
  return SPARKS.map((spark) => (
    <span
      key={spark}
      aria-hidden
      style={{ rotate: `${(360 * spark) / SPARKS.length}deg`, animationDelay: `${(spark % 3) * 70}ms` }}
      className="pointer-events-none absolute top-1/3 left-1/2 -ml-5 h-7 w-10 animate-burst motion-reduce:hidden"
    >
      <CardFace face={TYPES[spark % 8] ?? "A"} />
    </span>
  ));
}

interface InterludeProps {
  readonly view: View;
  readonly rules: Rules;
  readonly presses: Presses;
  /** The run has not begun. */
  readonly isWaiting?: boolean;
}

function Cleared({ view: { solo }, rules, presses }: InterludeProps): ReactNode {
  const t = useWords();
  const { level = 1, levelPoints = 0 } = solo ?? {};
  const next = rules.levels[level];
  return (
    <>
      <Burst />
      <p className="font-display text-4xl short:text-2xl font-semibold text-accent">
        {t("cascade:cleared.title", { level })}
      </p>
      <p className="text-lg font-bold">{t("cascade:cleared.points", { points: levelPoints })}</p>
      {next && (
        <>
          <p className="text-muted">{t("cascade:cleared.next", { points: next.target, seconds: next.rowMs / 1000 })}</p>
          <span className="flex flex-wrap justify-center gap-1">
            {TYPES.slice(0, next.types).map((face) => (
              <span key={face} className="h-8 w-11">
                <CardFace face={face} />
              </span>
            ))}
          </span>
        </>
      )}
      {presses.can("nextLevel") && (
        <Button look="primary" data-carry-on busy={presses.isBusy} onClick={() => presses.command("nextLevel")}>
          {t("cascade:cleared.start", { level: level + 1 })}
        </Button>
      )}
    </>
  );
}

/** Stands in for the grid while it may not be seen. */
export function Interlude(props: InterludeProps): ReactNode {
  const t = useWords();
  const { view, presses } = props;
  return (
    <div className="relative flex size-full flex-col items-center justify-center gap-3 overflow-clip p-4 short:gap-1.5 short:p-1 text-center">
      {view.phase === "levelCleared" ? (
        <Cleared {...props} />
      ) : props.isWaiting ? (
        <CountIn {...props} />
      ) : (
        <>
          <Pause aria-hidden className="size-14 text-accent" />
          <p className="text-muted">{t(view.phase === "paused" ? "cascade:paused" : "cascade:pausing")}</p>
          {presses.can("resume") && (
            <Button look="primary" data-carry-on busy={presses.isBusy} onClick={() => presses.command("resume")}>
              <Play aria-hidden /> {t("cascade:resume")}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
