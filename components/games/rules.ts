import type { ComponentType } from "react";
import { CascadeRules } from "../cascade/rules";
import { PlatypusRules } from "../platypus/rules";
import { type GameId, gameId } from ".";

type RulesText<Rules = unknown> = ComponentType<{ readonly rules: Rules; readonly mostSeats: number }>;

/** Gives the API's JSON a game's type. It holds because a ruleset is checked against the schema of its own game. */
const typedRules = <Rules>(text: RulesText<Rules>): RulesText => text as RulesText;

const RULES: Readonly<Record<GameId, RulesText>> = {
  platypus: typedRules(PlatypusRules),
  cascade: typedRules(CascadeRules),
};

export const gameRules = (id: string): RulesText => RULES[gameId(id)];
