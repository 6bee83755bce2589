import { createLuck } from "../../bots/luck";
import type { Bot, BotSetUp } from "../../engine/game";
import type { Rules } from "../settings";
import type { Event, Move, View } from "../types";
import { isAtPeak, lookForChain, readGrid } from "./choose-flip";
import { choosePick } from "./choose-pick";
import { createGridMemory } from "./grid-memory";
import { planChain } from "./plan-chain";
import { planSolo } from "./plan-solo";
import { SKILLS, type Skill } from "./skills";

export function createBot(setUp: BotSetUp<Rules>, skill: Skill = SKILLS[setUp.strength]): Bot<Move, Event, View> {
  const { rules, seat, seed } = setUp;
  const { halfLife, setsSpotted, plans } = skill;
  const memory = createGridMemory(rules, halfLife, `${seat}/${seed}`);
  const luck = createLuck(`${seat}/${seed}`);
  let flips = 0;
  return {
    observe(events, look) {
      for (const event of events) {
        memory.follow(event);
        if (event.type === "flipped") flips++;
      }
      // The view is from after all the events, so it fits the memory only now.
      if (events.some((event) => event.type === "revealBegan" && event.seat === seat)) {
        memory.study(look().columns ?? []);
      }
    },
    choose(view) {
      if (view.phase === "paused") return { type: "resume" };
      if (view.phase === "levelCleared") return { type: "nextLevel" };
      if (view.phase === "reveal") return choosePick(view, setsSpotted);
      const grid = readGrid(view, memory.recall(), luck(flips));
      if (isAtPeak(grid, rules)) return { type: "stop" };
      if (!plans) return lookForChain(grid);
      return view.versus ? planChain(setUp, view, grid, memory.recallPublic()) : planSolo(rules, view, grid);
    },
  };
}
