// npx tsx bench/strengths.ts [games] [ruleset]: how often each strength beats the one below, under every shipped ruleset or the one named.
import { cascade } from "../games/cascade";
import { createBot as createCascadeBot } from "../games/cascade/bot/create-bot";
import { SKILLS as CASCADE_SKILLS } from "../games/cascade/bot/skills";
import type { Bot, BotSetUp, Game } from "../games/engine/game";
import { playBatches } from "../games/lab/batch";
import { type Duel, duelBatch, LADDER, strongerWins } from "../games/lab/duels";
import { formatShare } from "../games/lab/format";
import { finish } from "../games/lab/job";
import { platypus } from "../games/platypus";
import { createBot as createPlatypusBot } from "../games/platypus/bot/create-bot";
import { SKILLS as PLATYPUS_SKILLS } from "../games/platypus/bot/skills";
import { english } from "../messages/languages";

const count = Number(process.argv[2] ?? 2000);
const onlyRuleset = process.argv[3];

const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);

function measure(game: Game, rules: unknown, duel: Duel): string {
  const [matches = []] = finish(playBatches(game, [duelBatch(duel, rules, count, "bench")], Infinity)).facts;
  return formatShare(english, strongerWins(matches), 1);
}

/** The last two columns part the perfect bot's edge: it against itself without planning, and that against `sharp`. */
function printRows<Rules>(game: Game<Rules>, createTwin: (setUp: BotSetUp<Rules>, plans: boolean) => Bot): void {
  const twins: Game<Rules> = { ...game, createBot: (setUp) => createTwin(setUp, setUp.strength === "perfect") };
  const withoutPlans: Game<Rules> = {
    ...game,
    createBot: (setUp) => (setUp.strength === "perfect" ? createTwin(setUp, false) : game.createBot(setUp)),
  };
  for (const { name, rules } of game.rulesets) {
    if (onlyRuleset && name !== onlyRuleset) continue;
    const parts = [twins, withoutPlans].map((bots) => measure(bots, rules, { stronger: "perfect", weaker: "sharp" }));
    printRow([`${game.title} ${name}`, ...LADDER.map((duel) => measure(game, rules, duel)), ...parts]);
  }
}

printRow([
  "Rules",
  ...LADDER.map(({ stronger, weaker }) => `${stronger} v ${weaker}`),
  "Planning alone",
  "Memory alone",
]);
printRow(["---", ...LADDER.map(() => "---"), "---", "---"]);
printRows(platypus, (setUp, plans) => createPlatypusBot(setUp, { ...PLATYPUS_SKILLS.perfect, plans }));
printRows(cascade, (setUp, plans) => createCascadeBot(setUp, { ...CASCADE_SKILLS.perfect, plans }));
