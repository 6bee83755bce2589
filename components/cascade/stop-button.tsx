import type { ReactNode } from "react";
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
  const canStop = presses.can("stop");
  const label = worth.now > 0 ? `Stop and take ${worth.now}` : phase === "reveal" ? "Done" : "Stop";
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
