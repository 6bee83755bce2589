import { Gauge, Rabbit, Turtle, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { useWords } from "#words";
import { TOOLS_SLOT } from "../shell/tools-slot";
import { IconButton } from "../ui/button";
import { usePreference } from "../ui/preference";
import { playSound, soundPreference } from "./audio/play-sound";
import { ChatButton } from "./chat/chat-button";
import type { RemoteMatch } from "./session";
import { SPEEDS, speedPreference } from "./speed";

const SPEED_ICONS = { normal: Gauge, fast: Rabbit, slow: Turtle };

function SpeedButton(): ReactNode {
  const t = useWords();
  const speed = usePreference(speedPreference);
  const Icon = SPEED_ICONS[speed];
  const label = t("match:speed.label", { speed: t(`match:speed.${speed}`) });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => speedPreference.set(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? SPEEDS[0])}
      className="flex min-h-11 min-w-11 items-center justify-center gap-x-1 rounded-full px-2 text-sm font-bold hover:bg-accent-soft short:flex-col short:px-0 short:text-xs"
    >
      <Icon aria-hidden className="size-5" />
      <span aria-live="polite">{t(`match:speed.${speed}`)}</span>
    </button>
  );
}

function SoundSwitch(): ReactNode {
  const t = useWords();
  const isOn = usePreference(soundPreference) === "on";
  function toggle(): void {
    soundPreference.set(isOn ? "off" : "on");
    playSound({ name: "turn" });
  }
  return <IconButton label={t("match:sound")} aria-pressed={isOn} Icon={isOn ? Volume2 : VolumeX} onClick={toggle} />;
}

interface TableToolsProps {
  /** Null unless there is somebody to talk to. */
  readonly chat: RemoteMatch | null;
  /** False where no step waits behind another, as in a solo run. */
  readonly hasSpeed: boolean;
}

/** Speed, sound and chat. They stand in the site's header, and so are drawn only in the browser. */
export function TableTools({ chat, hasSpeed }: TableToolsProps): ReactNode {
  const slot = document.getElementById(TOOLS_SLOT);
  const tools = (
    <>
      {hasSpeed && <SpeedButton />}
      <SoundSwitch />
      {chat && <ChatButton remote={chat} />}
    </>
  );
  return slot && createPortal(tools, slot);
}
