import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { drawSeatOrder, makeDealKey } from "@/games/engine/deal";
import { platypus } from "@/games/platypus";
import type { State } from "@/games/platypus/state";
import type { View } from "@/games/platypus/types";
import { answerTo } from "../support/calls";
import { facesIn, move, newTable, openMatch, playToEnd, QUICK, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person } = testSite;

test("a whole match leaks nothing, opens at the end, and replays from its seed and log", async () => {
  const joiners = [await person(), await person(), await person()] as const;
  const admin = await person({ admin: true });
  const table = await seat(joiners, { rulesetId: QUICK, recall: "open" });
  const { id, first } = table;
  const opening = await first.api.match.get.query({ id });
  const dealt = await site.db.match.findUniqueOrThrow({ where: { id } });
  const secrets = new RegExp(`${dealt.seed}|${(dealt.state as unknown as State).dealKey}|guest 0`);

  let version = 0;
  const ended = await playToEnd(table, async ({ events, ...match }) => {
    expect(match.version).toBe(++version);
    if (match.status === "finished") return;
    const state = (await site.db.match.findUniqueOrThrow({ where: { id } })).state as unknown as State;
    const onTable = [...state.piles.flat(), ...state.faceUp.map((cell) => state.board[cell]?.at(-1))];
    expect(facesIn(match.view && { ...match, view: { ...match.view, choices: null } }).sort()).toEqual(
      [...onTable, ...(state.hands[match.you ?? -1] ?? [])].sort(),
    );
    expect(JSON.stringify([match, events])).not.toMatch(secrets);
    if (match.turn === match.you) return;
    const spectated = await admin.api.match.since.query({ id });
    expect(facesIn(spectated).sort()).toEqual(onTable.sort());
    expect(JSON.stringify(spectated)).not.toMatch(secrets);
  });

  expect(ended).toMatchObject({ status: "finished", turn: null, salts: ["host", "guest 0", "guest 1"] });
  const seed = ended.seed ?? "";
  expect(createHash("sha256").update(seed).digest("hex")).toBe(opening.commitment);
  const dealKey = makeDealKey(seed, ended.salts ?? []);
  expect(joiners.map((joiner) => table.players.indexOf(joiner))).toEqual(drawSeatOrder(dealKey, 3));
  let state = platypus.setUp(platypus.rulesSchema.parse(ended.rules), 3, dealKey);
  expect(state).toEqual(dealt.state);

  const opened: unknown[] = [];
  for (const entry of await site.db.logEntry.findMany({ where: { matchId: id }, orderBy: { revision: "asc" } })) {
    const applied = platypus.apply(state, entry.seat, platypus.moveSchema.parse(entry.move), entry.at);
    if (!applied.ok) throw new Error(applied.reason.key);
    state = applied.state;
    opened.push(
      ...applied.events.map(({ plain, secret }) => ({ ...(secret?.form ?? plain), revision: entry.revision })),
    );
  }
  expect(state).toEqual((await site.db.match.findUniqueOrThrow({ where: { id } })).state);
  expect(ended).toMatchObject({ scores: platypus.scores(state), outcome: platypus.outcome(state) });
  expect((ended.view as View).final?.hands).toEqual(state.hands);
  for (const { api } of [...joiners, admin]) expect(await api.match.log.query({ id })).toEqual(opened);
  for (const { api } of joiners) {
    expect((await api.match.list.query({ status: "finished" })).items).toMatchObject([{ id, scores: ended.scores }]);
  }
  expect(await answerTo(move(first, id, { type: "pass" }))).toBe("BAD_REQUEST: This match is over.");

  await testSite.settle();
  const told = [testSite.mail.messages, testSite.logged, testSite.said];
  expect(testSite.mail.messages).toHaveLength(6);
  expect(facesIn(told)).toEqual([]);
  expect(JSON.stringify(told)).not.toMatch(secrets);
});

test("two matches made in one millisecond, with the same salts, are dealt differently", async () => {
  const ids = [(await newTable(testSite)).id, (await newTable(testSite)).id];
  const [one, other] = await site.db.match.findMany({ where: { id: { in: ids } } });
  expect(one?.createdAt).toEqual(other?.createdAt);
  expect(one?.seed).not.toBe(other?.seed);
  expect(facesIn(one?.state)).not.toEqual(facesIn(other?.state));
});

test("a match keeps its ruleset's version when a newer one is published", async () => {
  const [ann, bob] = [await person(), await person()];
  const { inviteCode, ruleset, rules } = await openMatch(ann);
  const classic = await site.db.ruleset.findUniqueOrThrow({ where: { id: ruleset.id } });
  await site.db.ruleset.create({
    data: { ...classic, id: "newer", version: 2, rules: { ...(rules as object), handSize: 1 } },
  });

  const older = await bob.api.match.join.mutate({ inviteCode });
  expect(older).toMatchObject({ ruleset: { version: 1 }, rules: { handSize: 3 } });
  expect((older.view as View).hand).toHaveLength(3);
  expect(await openMatch(ann)).toMatchObject({ ruleset: { version: 2 }, rules: { handSize: 1 } });
  expect(await ann.api.ruleset.list.query({ game: "platypus" })).toMatchObject([{ id: "newer" }, {}, {}, {}, {}]);
  expect(await ann.api.ruleset.get.query({ id: ruleset.id })).toMatchObject({ version: 1 });
  expect(await answerTo(openMatch(ann, { rulesetId: ruleset.id }))).toMatch(/^BAD_REQUEST/);
});

test("a match outlives a player's account, whose seat becomes anonymous", async () => {
  const { id, first, second } = await newTable(testSite);
  await site.db.user.delete({ where: { id: second.id } });
  const { players } = await move(first, id, { type: "reveal", cell: 0 });
  expect(players.map(({ name }) => name)).toEqual([first.name, "A former player"]);
});
