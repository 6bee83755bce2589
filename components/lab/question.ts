import type { Strength } from "@/games/bots/public";
import { parseDecimal } from "@/games/input/decimal";
import type { LabChoices } from "@/server/api/types";
import type { api } from "../api/client";

export type Task = Parameters<typeof api.lab.start.mutate>[0]["task"];

/** What the lab plays until it is asked for something else. */
export const USUAL_RUN = { seats: 2, games: 500, strength: "sharp" as Strength };

/** What the form of each question is given. */
export interface QuestionProps {
  /** The part of a task that the lab's own fields settle. */
  readonly shared: {
    readonly game: string;
    readonly rules: unknown;
    readonly seats: number;
    readonly games: number;
    readonly strength: Strength;
  };
  readonly choices: LabChoices;
  start(task: Task): Promise<void>;
}

/** Undefined for an empty box. */
export const readNumber = (typed: string): number | undefined =>
  typed.trim() === "" ? undefined : parseDecimal(typed);
