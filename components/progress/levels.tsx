import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { MOST_STARS, STAR_RECALL } from "@/games/progress/public";
import { rulesetName } from "@/messages/ruleset-name";
import type { Progress } from "@/server/api/types";
import { api } from "../api/client";
import { gameUi } from "../games";
import { newSalt } from "../lobby/salt";
import { ActionButton } from "../ui/action-button";
import { goTo } from "../ui/go-to";
import { Section } from "../ui/section";
import { Stars } from "./stars";

/** One ruleset's levels. Each that has been reached starts a practice run. */
export function Levels({ course }: { course: Progress["courses"][number] }): ReactNode {
  const t = useWords();
  const { game, rulesetId, name, relaxed, reached, stars } = course;
  async function practise(level: number): Promise<never> {
    const run = { game, rulesetId, relaxed, level, salt: newSalt(), waitsForStart: true };
    return goTo(`/m/${(await api.practice.start.mutate(run)).id}`);
  }
  const total = { count: stars.reduce((sum, count) => sum + count, 0), most: stars.length * MOST_STARS };
  const size = "min-h-18 w-[calc(20%-0.3rem)] flex-col gap-0! px-0! md:w-[calc(10%-0.34rem)]";
  return (
    <Section
      title={t(relaxed ? "progress:levels.titleRelaxed" : "progress:levels.title", {
        game: gameUi(game).title,
        name: rulesetName(name),
      })}
    >
      <p className="font-bold">{t("progress:stars", total)}</p>
      <div className="flex flex-wrap gap-1.5">
        {stars.map((count, index) => {
          const level = index + 1;
          const number = <span className="font-display text-2xl font-semibold">{t.number(level)}</span>;
          return level <= reached ? (
            <ActionButton
              key={level}
              aria-label={t("progress:levels.practise", { level, count, most: MOST_STARS })}
              className={size}
              action={() => practise(level)}
            >
              {number}
              <Stars count={count} className="size-4 lg:size-5" />
            </ActionButton>
          ) : (
            <span
              key={level}
              role="img"
              aria-label={t("progress:levels.locked", { level })}
              className={`flex items-center justify-center rounded-xl bg-sunken text-muted ${size}`}
            >
              {number}
              <Lock aria-hidden className="size-4" />
            </span>
          );
        })}
      </div>
      <p className="text-sm text-muted">{t("progress:levels.help", STAR_RECALL)}</p>
    </Section>
  );
}
