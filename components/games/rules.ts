import type { ComponentType } from "react";
import { CascadeRules } from "../cascade/rules";
import { PlatypusRules } from "../platypus/rules";
import { type GameId, gameId } from ".";

type Rules = ComponentType<{ readonly rules: unknown; readonly mostSeats: number }>;

const RULES: Readonly<Record<GameId, Rules>> = { platypus: PlatypusRules, cascade: CascadeRules };

export const gameRules = (id: string): Rules => RULES[gameId(id)];
