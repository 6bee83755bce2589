import type { ReactNode } from "react";
import { useWords } from "#words";
import type { View } from "@/games/cascade/public";
import { Button } from "../ui/button";
import type { Presses } from "./use-presses";

interface StopButtonProps {
  readonly view: View;
  readonly presses: Presses;
  /** The button is about to be disabled, so the keyboard's focus must go elsewhere. */
  onStop(): void;
}

export function StopButton({ view: { phase, worth }, presses, onStop }: StopButtonProps): ReactNode {
  const t = useWords();
  const canStop = presses.can("stop");
  const label =
    worth.now > 0
      ? t("cascade:stop.take", { points: worth.now })
      : t(phase === "reveal" ? "cascade:stop.done" : "cascade:stop.plain");
  return (
    <Button
      look={canStop ? "primary" : "secondary"}
      className="grow"
      disabled={!canStop}
      onClick={() => {
        presses.command("stop");
        onStop();
      }}
    >
      {label}
    </Button>
  );
}
