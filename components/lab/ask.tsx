import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Strength } from "@/games/bots/public";
import type { LabChoices } from "@/server/api/types";
import { botOptions, nearestSeatCount, seatCounts } from "../new-match/options";
import { ActionButton } from "../ui/action-button";
import { Choice } from "../ui/choice";
import { Select } from "../ui/field";
import type { RulesCheck } from "../workshop/use-rules-check";
import { AskSearch } from "./ask-search";
import { AskSimulate } from "./ask-simulate";
import { AskSweep } from "./ask-sweep";
import { AskTargets } from "./ask-targets";
import { type Task, USUAL_RUN } from "./question";

const GAME_COUNTS = [100, 500, 2000, 5000];
const QUESTIONS: readonly Task["type"][] = ["simulate", "sweep", "search", "propose"];

export interface Subject {
  readonly game: string;
  readonly rules: unknown;
  /** What the rules allow, as of when they could last be played. */
  readonly playable: Pick<RulesCheck, "seats" | "targets"> | undefined;
  /** Set if the rules are those of a saved version. */
  readonly rulesetId?: string;
  /** The version to compare with, until another is chosen. */
  readonly currentId?: string;
  onPlay?(seats: number): Promise<unknown>;
}

interface AskProps extends Subject {
  readonly choices: LabChoices;
  start(task: Task): Promise<void>;
}

/** The choice of a question, and its form. */
export function Ask({ game, rules, playable, rulesetId, currentId, onPlay, choices, start }: AskProps): ReactNode {
  const t = useWords();
  const [type, setType] = useState<Task["type"]>("simulate");
  const [wanted, setWanted] = useState(USUAL_RUN);
  const seatRange = playable?.seats ?? { min: 2, max: 2 };
  const levelCount = playable?.targets.length ?? 0;
  const seats = nearestSeatCount(wanted.seats, seatRange);
  const question = { shared: { game, rules, ...wanted, seats }, choices, start };
  const numbers = (list: readonly number[]): [number, string][] => list.map((number) => [number, t.number(number)]);
  return (
    <>
      <Choice
        legend={t("lab-ask:question")}
        options={QUESTIONS.filter((value) => value !== "propose" || levelCount > 0).map((value) => ({
          value,
          label: t(`lab-ask:${value}.name`),
          help: t(`lab-ask:${value}.help`),
        }))}
        value={type}
        onChange={setType}
      />
      <div className="grid grid-cols-2 items-end gap-3 md:grid-cols-4">
        {type !== "propose" && (
          <>
            <Select
              label={t("lab-ask:players")}
              options={numbers(seatCounts(seatRange))}
              value={seats}
              onChange={({ target }) => setWanted({ ...wanted, seats: Number(target.value) })}
            />
            <Select
              label={t("lab-ask:games")}
              options={numbers(GAME_COUNTS)}
              value={wanted.games}
              onChange={({ target }) => setWanted({ ...wanted, games: Number(target.value) })}
            />
          </>
        )}
        <div className="col-span-2 md:col-span-1">
          <Select
            label={t("lab-ask:bots")}
            options={botOptions(t)}
            value={wanted.strength}
            onChange={({ target }) => setWanted({ ...wanted, strength: target.value as Strength })}
          />
        </div>
        {onPlay && type !== "propose" && (
          <div className="col-span-2 grid gap-2 md:col-span-1">
            <ActionButton action={() => onPlay(seats)}>{t("lab-ask:play")}</ActionButton>
          </div>
        )}
      </div>
      {/* Each form stays mounted, so that what was typed in it outlasts a look at another. */}
      <div hidden={type !== "simulate"} className="space-y-3">
        <AskSimulate {...question} rulesetId={rulesetId} currentId={currentId} />
      </div>
      <div hidden={type !== "sweep"} className="space-y-3">
        <AskSweep {...question} />
      </div>
      <div hidden={type !== "search"} className="space-y-3">
        <AskSearch {...question} />
      </div>
      <div hidden={type !== "propose"} className="space-y-3">
        <AskTargets key={levelCount} {...question} levelCount={levelCount} />
      </div>
    </>
  );
}
