import { message, type Text } from "@/messages/message";
import type { Game } from "../engine/game";
import { InputError } from "../input/input-error";
import type { Fields } from "../input/json-file";
import { explainRules } from "../rulesets/explain-rules";
import { type Field, settingFields } from "../rulesets/setting-fields";
import { canVary, MOST_SWEEP_VALUES } from "./bounds";

/** A setting that may change. A number takes values from `from` to `to`; any other kind takes all of its own. */
export interface Varied {
  readonly key: string;
  readonly from?: number;
  readonly to?: number;
}

export interface Choice {
  readonly label: Text;
  readonly value: unknown;
}

export interface Axis {
  readonly field: Field;
  readonly choices: readonly Choice[];
}

/** A step of up to twice the shortest is worth it if it lands on the far end. */
function chooseStep(span: number): number {
  const shortest = Math.max(1, Math.ceil(span / (MOST_SWEEP_VALUES - 1)));
  for (let step = shortest; step < 2 * shortest; step++) if (span % step === 0) return step;
  return shortest;
}

/** Whole numbers in equal steps, from one end to as near the other as the step allows. */
export function spaceEvenly(from: number, to: number): number[] {
  const span = Math.abs(to - from);
  const step = chooseStep(span);
  return Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => Math.min(from, to) + index * step);
}

function numberChoices({ label, min = 0, max = 0 }: Field, { from = min, to = max }: Varied): Choice[] {
  if ([from, to].some((end) => end < min || end > max)) {
    throw new InputError(message("lab:error.range", { setting: label, min, max }));
  }
  return spaceEvenly(from, to).map((value) => ({ label: message("lab:value.number", { value }), value }));
}

/** The list as it is, and with each option in turn taken out or put in. */
function listChoices({ options = [], optionLabels }: Field, chosen: readonly string[]): Choice[] {
  const toggled = options.map((option) => ({
    label: message(chosen.includes(option) ? "lab:value.without" : "lab:value.with", {
      option: optionLabels?.[option] ?? option,
    }),
    value: options.filter((other) => chosen.includes(other) !== (other === option)),
  }));
  return [{ label: message("lab:value.asNow"), value: chosen }, ...toggled];
}

function choicesOf(field: Field, varied: Varied, current: unknown): Choice[] {
  const { kind, options = [], optionLabels } = field;
  if (kind === "number") return numberChoices(field, varied);
  if (kind === "someOf") return listChoices(field, current as string[]);
  if (kind === "oneOf") return options.map((value) => ({ label: optionLabels?.[value] ?? value, value }));
  return [false, true].map((value) => ({ label: message(value ? "settings:value.yes" : "settings:value.no"), value }));
}

/** The values that a setting is to take. Throws for a setting that the game lacks or that has no single value. */
export function axisOf(game: Game, rules: unknown, varied: Varied): Axis {
  const field = settingFields(game).find(({ key }) => key === varied.key);
  if (!field) throw new InputError(message("settings:unknown", { name: varied.key }));
  if (!canVary(field)) throw new InputError(message("lab:error.cannotVary", { setting: field.label }));
  return { field, choices: choicesOf(field, varied, (rules as Fields)[field.key]) };
}

export type Changed = { readonly rules: unknown } | { readonly fault: Text };

/** The rules with some settings changed, or why that many players cannot play them. */
export function changeRules(game: Game, rules: unknown, changes: Fields, seats: number): Changed {
  const parsed = game.rulesSchema.safeParse({ ...(rules as Fields), ...changes });
  if (!parsed.success) return { fault: explainRules(game, parsed.error) };
  const { min, max } = game.seatRange(parsed.data);
  if (seats < min || seats > max) return { fault: message("lab:error.seats", { min, max, game: game.title }) };
  return { rules: parsed.data };
}
