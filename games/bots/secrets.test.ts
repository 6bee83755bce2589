import { expect, test } from "vitest";
import { cascade } from "../cascade";
import { cardAt, withoutCards } from "../cascade/places";
import { playEntry, startPlay } from "../engine/replay";
import { playBotMatch } from "../lab/bot-match";
import { platypus } from "../platypus";
import { FACES } from "../platypus/tiles";
import { STRENGTHS } from "./strengths";
import { chooseBotMove } from "./testing/choose-bot-move";

const otherTile = (face) => FACES[(FACES.indexOf(face) + 7) % FACES.length];

/** Changes the cells that no move has named, the tiles still in the decks and the hands that nobody has used. */
function disguisePlatypus(start, steps, seat) {
  const events = steps.flatMap((step) => step.events.map(({ plain }) => plain));
  const now = steps.at(-1)?.state.state ?? start;
  const isUsed = (owner) => owner === seat || events.some((event) => event.seat === owner || event.from === owner);
  return {
    ...start,
    board: start.board.map((stack, cell) =>
      events.some((event) => event.cell === cell) ? stack : stack.map(otherTile),
    ),
    decks: start.decks.map((deck, index) =>
      deck.map((face, depth) => (depth < now.decks[index].length ? otherTile(face) : face)),
    ),
    hands: start.hands.map((hand, owner) => (isUsed(owner) ? hand : hand.map(otherTile).sort())),
  };
}

/** Changes the first cards that were never flipped. Null once the seat has seen them all in a reveal. */
function disguiseCascade(start, steps, seat) {
  let names = start.columns.map((cards, column) => cards.map((_, row) => `${column}/${row}`));
  const flipped = new Set();
  for (const { plain: event } of steps.flatMap((step) => step.events)) {
    if (event.type === "revealBegan" && event.seat === seat) return null;
    if (event.type === "flipped") flipped.add(cardAt(names, event));
    if (event.type === "scored") names = withoutCards(names, event.sets[0].cards);
  }
  const disguised = (face, name) => (flipped.has(name) ? face : face === "A" ? "B" : "A");
  const columns = start.columns.map((cards, column) => cards.map((face, row) => disguised(face, `${column}/${row}`)));
  return { ...start, columns };
}

test.each([
  { id: "Platypus", game: platypus, disguise: disguisePlatypus },
  { id: "Cascade", game: cascade, disguise: disguiseCascade },
])("$id bots choose the same when what they have not seen is changed", ({ game, disguise }) => {
  let changed = 0;
  for (const seed of ["a", "b", "c", "d"]) {
    const { rules } = game.rulesets[0];
    const { setUp, entries } = playBotMatch(game, { rules, strengths: STRENGTHS, seed, mostMoves: 40 });
    const start = startPlay(game, setUp);
    const steps = [];
    for (const [index, entry] of entries.entries()) {
      const other = disguise(start.state, steps, entry.by);
      if (other && JSON.stringify(other) !== JSON.stringify(start.state)) {
        const bot = { seat: entry.by, strength: STRENGTHS[entry.by], seed };
        expect(chooseBotMove({ ...game, setUp: () => other }, setUp, entries.slice(0, index), bot)).toEqual(entry.move);
        changed++;
      }
      steps.push(playEntry(game, steps.at(-1)?.state ?? start, entry));
    }
  }
  expect(changed).toBeGreaterThan(80);
});
