import { createLuck } from "../../bots/luck";
import type { Bot, BotSetUp } from "../../engine/game";
import type { Rules } from "../settings";
import type { Event, Move, View } from "../types";
import { createBoardMemory } from "./board-memory";
import { lookForMatch, planReveal } from "./choose-reveal";
import { decide } from "./decide";
import { MATCH_BITS } from "./match-bits";
import { readBoard, readSituation } from "./situation";
import { SKILLS, type Skill } from "./skills";

export function createBot(
  setUp: BotSetUp<Rules>,
  { halfLife, plans }: Skill = SKILLS[setUp.strength],
): Bot<Move, Event, View> {
  const { rules, seat, seed } = setUp;
  const memory = createBoardMemory(rules.rows * rules.columns, seat, halfLife, `${seat}/${seed}`);
  const luck = createLuck(`${seat}/${seed}`);
  let reveals = 0;
  return {
    observe(events) {
      for (const event of events) {
        memory.follow(event);
        if (event.type === "revealed") reveals++;
      }
    },
    choose(view) {
      const board = readBoard(view, memory.recall(view), luck(reveals));
      if (view.phase !== "reveal") return decide(readSituation(setUp, view, board, plans), board).move;
      const cell = plans
        ? planReveal(readSituation(setUp, view, board, plans), board)
        : lookForMatch(board, view.hand ?? [], MATCH_BITS[rules.matchOn]);
      if (cell === undefined) throw new Error("There is no tile to reveal.");
      return { type: "reveal", cell };
    },
  };
}
