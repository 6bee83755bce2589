import { z } from "zod";
import { isObject } from "../input/json-file";
import type { Game } from "./game";

// What was stored before a setting or a field existed lacks it. These functions fill it in on a copy, for the engine.
// They run on every move and check nothing: a bound that a later release tightens must not stop a running match.

type Fill = (stored: unknown) => unknown;

/** Null for a schema that holds no named settings, such as a number's. */
function createFill(schema: unknown): Fill | null {
  if (schema instanceof z.ZodDefault) return createFill(schema.unwrap());
  if (schema instanceof z.ZodArray) {
    const fillRow = createFill(schema.element);
    return fillRow && ((rows) => fillRows(rows, fillRow));
  }
  if (!(schema instanceof z.ZodObject)) return null;
  const settings = Object.entries<z.ZodType>(schema.shape).map(([key, setting]) => ({
    key,
    fallback: setting.safeParse(undefined).data,
    fill: createFill(setting),
  }));
  return (stored) => {
    if (!isObject(stored)) return stored;
    let filled = stored;
    for (const { key, fallback, fill } of settings) {
      const present = stored[key];
      const value = present === undefined ? fallback : (fill?.(present) ?? present);
      if (value !== present) filled = { ...filled, [key]: value };
    }
    return filled;
  };
}

function fillRows(rows: unknown, fillRow: Fill): unknown {
  if (!Array.isArray(rows)) return rows;
  const filled = rows.map(fillRow);
  return filled.every((row, index) => row === rows[index]) ? rows : filled;
}

const fills = new WeakMap<Game, Fill>();

/** Stored rules with the default of each setting that they lack. Rules that lack none come back as they are. */
export function readRules(game: Game, stored: unknown): unknown {
  let fill = fills.get(game);
  if (!fill) {
    fill = createFill(game.rulesSchema) ?? ((rules) => rules);
    fills.set(game, fill);
  }
  return fill(stored);
}

/** Stored state with its `rules` filled in, and then the game's own later fields. Null, before the deal, stays null. */
export function readState(game: Game, stored: unknown): unknown {
  if (!isObject(stored)) return stored;
  const rules = readRules(game, stored.rules);
  const state = rules === stored.rules ? stored : { ...stored, rules };
  return game.fillState ? game.fillState(state) : state;
}
