import { EyeOff, History, Mail } from "lucide-react";
import type { ReactNode } from "react";
import type { DailyStatus } from "@/server/api/types";
import { DailyCard } from "./daily-card";
import { GameCards } from "./game-cards";

const PROMISES = [
  {
    Icon: Mail,
    title: "Move when it suits you",
    text: "An email tells you when it is your turn, minutes or days later.",
  },
  { Icon: History, title: "Miss nothing", text: "When you come back, the board plays what your friends turned up." },
  {
    Icon: EyeOff,
    title: "Nobody can peek",
    text: "Only the server knows the hidden tiles, and the deal is sealed before play.",
  },
];

export function Welcome({ daily }: { daily: DailyStatus }): ReactNode {
  return (
    <div className="space-y-6 pt-2 sm:pt-8">
      <div className="mx-auto max-w-2xl space-y-3 text-center">
        <h1 className="text-3xl leading-[1.1] sm:text-5xl">
          Memory games for friends who are <span className="text-accent">never online together</span>
        </h1>
        <p className="text-lg text-muted">Turn a tile today. See if you still remember it tomorrow.</p>
      </div>
      <GameCards signedIn={false} />
      <DailyCard daily={daily} />
      <ul className="grid gap-5 sm:grid-cols-3">
        {PROMISES.map(({ Icon, title, text }) => (
          <li key={title} className="flex gap-3">
            <Icon aria-hidden className="size-10 shrink-0 rounded-xl bg-accent-soft p-2 text-accent" />
            <p className="text-muted">
              <strong className="block text-ink">{title}</strong>
              {text}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
