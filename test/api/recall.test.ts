import { describe, expect, test } from "vitest";
import { platypus } from "@/games/platypus";
import { startFrom } from "@/games/platypus/state";
import type { Face } from "@/games/platypus/tiles";
import { asJson } from "@/server/platform/db/json";
import { facesIn, move, passTurn, playToEnd, seat, type Table } from "../support/matches";
import { type Person, shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const admin = await testSite.person({ admin: true });

const BOARD: Face[] = ["DRAW:red", "SWAP:red", "PILE:red", "STEAL:red", "DRAW:blue", "SWAP:blue", "PILE:blue"];
const HANDS: Face[] = ["TAKE:red", "TAKE:blue", "TAKE:green"];

/** Three players and a known deal in which no two tiles are alike, so that a face names one tile. */
async function knownTable(recall: "once" | "recap" | "open"): Promise<Table & { third: Person }> {
  const { person, site } = testSite;
  const table = await seat([await person(), await person(), await person()], { recall });
  const position = {
    board: BOARD.map((face) => [face]),
    hands: HANDS.map((face) => [face]),
    decks: [["FLIP:red", "FLIP:blue", "FLIP:green"]] as const,
    piles: [[], [], []],
    turn: 0,
  };
  const state = startFrom(platypus.rulesSchema.parse({ stalemateRounds: 2 }), position, "00");
  await site.db.match.update({ where: { id: table.id }, data: { state: asJson(state) } });
  return { ...table, third: table.players[2] as Person };
}

async function reveal(player: Person, id: string, ...cells: number[]): Promise<void> {
  for (const cell of cells) await move(player, id, { type: "reveal", cell });
}

/** The faces in a viewer's log, having checked that no other exit gives more. */
async function recalled({ api, headers }: Person, id: string): Promise<string[]> {
  const log = await api.match.log.query({ id });
  const match = await api.match.get.query({ id });
  expect(await api.match.since.query({ id })).toEqual({ ...match, events: log });
  expect(await firstUpdate(testSite.url, headers, { id })).toMatchObject({ ...match, events: log });
  expect(facesIn(await api.match.list.query())).toEqual([]);
  return facesIn(log);
}

async function watchAll({ api }: Person, id: string): Promise<void> {
  await api.match.seen.mutate({ id, revision: (await api.match.get.query({ id })).revision });
}

const FIRST_TURN = BOARD.slice(0, 2);

describe.each([
  { recall: "once", afterWatching: [], afterOwnMove: [] },
  { recall: "recap", afterWatching: FIRST_TURN, afterOwnMove: [] },
  { recall: "open", afterWatching: FIRST_TURN, afterOwnMove: FIRST_TURN },
] as const)("under $recall", ({ recall, afterWatching, afterOwnMove }) => {
  test("missed faces are there until the mode lets them go, and the events stay", async () => {
    const { id, first, second, third } = await knownTable(recall);
    await passTurn(first, id);
    expect(await recalled(third, id)).toEqual(FIRST_TURN);
    await watchAll(third, id);
    expect(await recalled(third, id)).toEqual(afterWatching);
    expect(facesIn(await third.api.match.get.query({ id }))).toEqual(["TAKE:green"]);

    expect(await recalled(second, id)).toEqual(FIRST_TURN);
    await reveal(second, id, 2, 3);
    expect(await recalled(second, id)).toEqual([...afterOwnMove, "PILE:red", "STEAL:red"]);
    expect((await second.api.match.log.query({ id })).slice(0, 4)).toMatchObject([
      { type: "revealed", cell: 0 },
      { type: "revealed", cell: 1 },
      { type: "passed" },
      { type: "turnEnded" },
    ]);
  });

  test("repeating a move brings no face back", async () => {
    const { id, players, first } = await knownTable(recall);
    const repeat = async (): Promise<string[]> =>
      facesIn((await first.api.match.move.mutate({ id, version: 0, move: { type: "reveal", cell: 0 } })).events);
    for (const player of players) await passTurn(player, id);
    expect(await repeat()).toEqual(["DRAW:red"]);
    await watchAll(first, id);
    expect(await repeat()).toEqual(afterWatching.slice(0, 1));
    await reveal(first, id, 4);
    expect(await repeat()).toEqual(afterOwnMove.slice(0, 1));
  });

  test("private faces go only to those who were shown them, until the end opens all", async () => {
    const table = await knownTable(recall);
    const { id, first, second, third } = table;
    await reveal(first, id, 0, 1);
    expect(facesIn((await move(first, id, { type: "draw", deck: 0 })).events)).toEqual(["FLIP:green"]);
    await reveal(second, id, 2, 3);
    expect(facesIn(await move(second, id, { type: "pile", deck: 0, cell: 6 }))).toEqual(["TAKE:blue"]);
    await reveal(third, id, 2, 3);
    await move(third, id, { type: "steal", seat: 1 });

    const isPrivate = (face: string): boolean => !BOARD.includes(face as Face);
    const seenBy = async (viewer: Person): Promise<string[]> => (await recalled(viewer, id)).filter(isPrivate);
    expect(await seenBy(first)).toEqual(["FLIP:green"]);
    expect(await seenBy(second)).toEqual(["TAKE:blue"]);
    expect(await seenBy(third)).toEqual(["TAKE:blue"]);
    expect(await seenBy(admin)).toEqual([]);

    await playToEnd(table);
    await watchAll(first, id);
    for (const viewer of [first, admin]) {
      expect((await seenBy(viewer)).slice(0, 3)).toEqual(["FLIP:green", "FLIP:blue", "TAKE:blue"]);
    }
  });

  test("an admin sees what a spectator does: the current turn's faces", async () => {
    const { id, first, second } = await knownTable(recall);
    await passTurn(first, id);
    expect(await recalled(admin, id)).toEqual([]);
    await reveal(second, id, 2);
    expect(await recalled(admin, id)).toEqual(["PILE:red"]);
    const match = await admin.api.match.get.query({ id });
    expect(match).toMatchObject({ you: null, seed: null, salts: null, view: { hand: null, choices: null } });
    expect(facesIn(match)).toEqual(["PILE:red"]);
    expect(await admin.api.match.legalMoves.query({ id })).toEqual([]);
  });
});

test("match.seen takes part of a recap, never goes back, and cannot cover the future", async () => {
  const { id, first, second } = await knownTable("once");
  const { revision } = await second.api.match.get.query({ id });
  expect(await second.api.match.seen.mutate({ id, revision: 2 ** 40 })).toEqual({ seenRevision: revision, revision });
  await passTurn(first, id);
  await second.api.match.seen.mutate({ id, revision: revision + 1 });
  await second.api.match.seen.mutate({ id, revision: 0 });
  expect(await recalled(second, id)).toEqual(["SWAP:red"]);
  expect(await second.api.match.get.query({ id })).toMatchObject({ revision: revision + 3 });
});
