import { english } from "@/messages/languages";
import { cascade } from "../index";

/** Columns with their bottom first, as in "AB C* - A", where a dash is an empty column. */
export const columns = (text) => text.split(" ").map((cards) => [...cards.replace("-", "")]);
export const drawn = (state) => state.columns.map((cards) => cards.join("") || "-").join(" ");

export function position(grid, { upcoming = "", players = 1, ...rules } = {}) {
  const start = { columns: columns(grid), upcoming: upcoming ? columns(upcoming) : [], players };
  return cascade.scenario.start(cascade.scenario.rulesSchema.parse(rules), start, "00");
}

/** "a1" flips, "+a1" picks, "@500" sets the time, and any other word is a move's type. */
export function parseMove(word) {
  const [, pick, column, row] = /^(\+?)([a-h])(\d+)$/.exec(word) ?? [];
  return column ? { type: pick ? "select" : "flip", column: column.charCodeAt(0) - 97, row: row - 1 } : { type: word };
}

export function play(start, script) {
  return script.split(" ").reduce((state, word) => {
    if (word.startsWith("@")) return cascade.clock.advance(state, Number(word.slice(1))).state;
    const applied = cascade.apply(state, state.turn, parseMove(word), state.clock);
    if (!applied.ok) throw new Error(`${word} was refused: ${english(applied.reason)}`);
    return applied.state;
  }, start);
}

export function refusal(state, word, seat = state.turn) {
  const { reason } = cascade.apply(state, seat, parseMove(word), state.clock);
  return reason && english(reason);
}
