import { bestOf } from "../../bots/best";
import { cardAt } from "../places";
import type { Move, View } from "../types";
import { groupByFace } from "./groups";

/** In a reveal: finishes the set that it is picking, then takes the largest one left, since time may run out. */
export function choosePick({ columns, picks, choices }: View, setsSpotted: number): Move {
  const groups = groupByFace(columns ?? [], choices?.select ?? []);
  const picked = picks.map((place) => cardAt(columns ?? [], place));
  const current = picked.at(-1);
  const sets = new Set(picked).size < setsSpotted ? [...groups.values()].filter(({ length }) => length >= 2) : [];
  const [place] = (current && groups.get(current)) ?? bestOf(sets, ({ length }) => length) ?? [];
  return place ? { type: "select", ...place } : { type: "stop" };
}
