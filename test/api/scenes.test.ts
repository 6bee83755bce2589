import { expect, test } from "vitest";
import { MOST_SCENES } from "@/server/matches/play/read-scenes";
import { chooseFrom, facesIn, move, newTable, passTurn, QUICK } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const admin = await testSite.person({ admin: true });

const faceless = ({ cells, ...view }) => ({
  ...view,
  cells: cells.map(({ height }) => ({ height, face: null })),
  choices: null,
});

/** Plays some moves, and returns the match as the second seat got it after each. */
async function playSome({ id, players, second }, moves: number) {
  const seen = [await second.api.match.get.query({ id })];
  while (seen.length <= moves) {
    const { turn, version } = seen.at(-1);
    await move(players[turn], id, chooseFrom(await players[turn].api.match.legalMoves.query({ id }), version));
    seen.push(await second.api.match.get.query({ id }));
  }
  return seen;
}

test("scenes are the table as the caller saw it, less the board's faces, and come in pages", async () => {
  const table = await newTable(testSite, { recall: "open" });
  const seen = await playSome(table, MOST_SCENES + 4);
  const expected = seen.map(({ revision, turn, scores, view }) => ({ revision, turn, scores, view: faceless(view) }));
  const scenesFrom = (from: number) => table.second.api.match.scenes.query({ id: table.id, from });
  expect(await scenesFrom(seen[0].revision)).toEqual(expected.slice(0, MOST_SCENES));
  expect(await scenesFrom(seen[MOST_SCENES].revision)).toEqual(expected.slice(MOST_SCENES));
  expect(await scenesFrom(2 ** 40)).toEqual(expected.slice(-1));
});

test.each(["once", "recap"] as const)("under %s an old hand goes with the faces of its events", async (recall) => {
  const { id, first, second } = await newTable(testSite, { recall, rulesetId: QUICK });
  const start = await second.api.match.get.query({ id });
  const hands = async ({ api }) =>
    (await api.match.scenes.query({ id, from: start.revision })).map(({ view }) => view.hand !== null);
  await passTurn(first, id);
  expect(await hands(second)).toEqual([true, true, true, true]);
  await second.api.match.seen.mutate({ id, revision: start.revision + 2 });
  expect(await hands(second)).toEqual([recall === "recap", recall === "recap", true, true]);
  await move(second, id, { type: "reveal", cell: 0 });
  expect(await hands(second)).toEqual([false, false, false, true, true]);
  expect(facesIn(await admin.api.match.scenes.query({ id, from: 0 }))).toEqual([]);
});

test("a solo run has no scenes, and a stranger gets none of a private match", async () => {
  const player = await testSite.person();
  const run = await player.api.match.create.mutate({ game: "cascade", seats: 1 });
  expect(await player.api.match.scenes.query({ id: run.id, from: 0 })).toEqual([]);
  const { id } = await newTable(testSite);
  await expect(player.api.match.scenes.query({ id, from: 0 })).rejects.toMatchObject({ data: { code: "NOT_FOUND" } });
});
