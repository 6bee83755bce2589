import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { NextStep as Step } from "@/server/api/types";
import { gameUi } from "../games";
import { QuickStart } from "../new-match/quick-start";
import { Portrait } from "../ui/portrait";
import { BadgeArt } from "./badge-art";

/** One quiet line for the home page. */
export function NextStep({ step }: { step: Step }): ReactNode {
  const t = useWords();
  if (!step) return null;
  const bot = step.kind === "bot" && { name: botName(BOT_PROFILES[step.strength].name), game: gameUi(step.game).title };
  const goal = step.kind === "badge" ? t(`badges:${step.badge}.goal`) : t("progress:next.count");
  return (
    <section
      aria-label={t("progress:next.label")}
      className="flex flex-wrap items-center gap-3 rounded-2xl border border-line p-3"
    >
      <span className="w-11 shrink-0">
        {step.kind === "bot" ? (
          <Portrait strength={step.strength} className="size-11" />
        ) : (
          <BadgeArt badge={step.kind === "badge" ? step.badge : "firstSpark"} isEarned={false} />
        )}
      </span>
      <div className="min-w-0 grow basis-0 leading-snug">
        <p className="font-bold">{bot ? t("progress:next.bot", bot) : goal}</p>
        <Link href="/progress" prefetch={false} className="link text-sm">
          {t("progress:title")}
        </Link>
      </div>
      {step.kind === "bot" && (
        <QuickStart look="secondary" match={{ game: step.game, seats: 2, bots: [step.strength] }}>
          {t("progress:play")}
        </QuickStart>
      )}
    </section>
  );
}
