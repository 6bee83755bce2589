import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { Progress } from "@/server/api/types";
import { gameUi } from "../games";
import { QuickStart } from "../new-match/quick-start";
import { Portrait } from "../ui/portrait";
import { Section } from "../ui/section";

/** The weakest bot comes first. Any of them can be played, and the next one stands out. */
export function Ladder({ ladder: { game, bots, next } }: { ladder: Progress["ladders"][number] }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("progress:ladder.title", { game: gameUi(game).title })}>
      <ol className="space-y-1">
        {bots.map(({ strength, earned }) => {
          const name = t(botName(BOT_PROFILES[strength].name));
          const isNext = strength === next;
          return (
            <li
              key={strength}
              className={clsx("flex flex-wrap items-center gap-3 rounded-2xl p-2", isNext && "bg-accent-soft")}
            >
              <Portrait strength={strength} className="size-12" />
              <p className="min-w-0 grow basis-0 leading-tight">
                <strong className="block text-lg leading-tight">{name}</strong>
                <span
                  className={clsx("flex items-center gap-1 text-sm", earned ? "font-bold text-good" : "text-muted")}
                >
                  {earned && <Check aria-hidden className="size-4" />}
                  {t(`progress:ladder.${earned ? "beaten" : isNext ? "next" : "unbeaten"}`)}
                </span>
              </p>
              <QuickStart
                look={isNext ? "primary" : "quiet"}
                aria-label={t("progress:playBot", { name })}
                match={{ game, seats: 2, bots: [strength] }}
              >
                {t("progress:play")}
              </QuickStart>
            </li>
          );
        })}
      </ol>
      {next === null && <p className="font-bold text-good">{t("result:rewards.topOfLadder")}</p>}
    </Section>
  );
}
