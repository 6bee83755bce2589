import { describe, expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { DAY, MINUTE } from "@/server/platform/time";
import { enter, PASSWORD, signUp } from "../support/accounts";
import { answerTo } from "../support/calls";
import { cardsIn, layOut } from "../support/cascade";
import { addOneTurnRuleset, chooseFrom, facesIn, move, passTurn, QUICK } from "../support/matches";
import { shareSite } from "../support/site";
import { firstUpdate, watch } from "../support/stream";

const testSite = await shareSite({ TURN_EMAIL_DELAY_SECONDS: "0" });
const { site, url, person, advance } = testSite;
const oneTurn = await addOneTurnRuleset(testSite);

const named = (...names) => names.map((name) => ({ name }));

async function sitDown(options = {}, user = undefined) {
  const owner = user ?? (await person());
  const { match } = owner.api;
  const created = await match.createOnDevice.mutate({ game: "platypus", players: named("Ana", "Ben"), ...options });
  const { id } = created;
  const get = () => match.get.query({ id });
  return {
    id,
    owner,
    created,
    get,
    cover: () => match.cover.mutate({ id }),
    lift: async () => match.liftCover.mutate({ id, seat: (await get()).device.next }),
    watchAll: async () => match.seen.mutate({ id, revision: (await get()).revision }),
    /** Everything that the device can ask for. */
    everyExit: () =>
      Promise.all([
        get(),
        match.log.query({ id }),
        match.since.query({ id }),
        match.scenes.query({ id }),
        match.legalMoves.query({ id }),
        match.list.query(),
        firstUpdate(url, owner.headers, { id }),
        ...[0, 1].flatMap((eyes) => [
          owner.api.history.replay.query({ id, eyes }),
          owner.api.history.frames.query({ id, eyes, from: 0 }),
        ]),
      ]),
  };
}

const stateOf = async (id) => (await site.db.match.findUniqueOrThrow({ where: { id } })).state;
const distinct = (faces) => [...new Set(faces)].sort();

describe.each(["once", "recap", "open"])("Platypus under %s", (recall) => {
  test("a hand is sent by no exit until its player lifts the cover, and by none after it is back", async () => {
    const { id, owner, created, cover, lift, everyExit } = await sitDown({ recall });
    const { hands } = await stateOf(id);
    expect(created).toMatchObject({ status: "playing", you: null, device: { hasCover: true, next: 0 } });
    expect(facesIn([created, await everyExit()])).toEqual([]);
    expect(await answerTo(move(owner, id, { type: "reveal", cell: 0 }))).toMatch(/^FORBIDDEN: The cover is on/);
    expect(await answerTo(owner.api.match.liftCover.mutate({ id, seat: 1 }))).toMatch(/^CONFLICT/);

    expect(facesIn(await lift())).toEqual(hands[0]);
    const stream = await watch(url, owner.headers, { id });
    const shown = await passTurn(owner, id);
    const known = distinct([...hands[0], ...shown]);
    const afterTurn = await everyExit();
    expect(afterTurn[0]).toMatchObject({ you: 0, turn: 1, view: { hand: hands[0], choices: null } });
    expect(distinct(facesIn(afterTurn))).toEqual(known);
    expect(await answerTo(move(owner, id, { type: "reveal", cell: 2 }))).toMatch(/^BAD_REQUEST/);

    const covered = await cover();
    let update = await stream.next();
    for (; update.revision < covered.revision; update = await stream.next()) {
      expect(known).toEqual(expect.arrayContaining(facesIn(update)));
    }
    stream.close();
    const repeat = await owner.api.match.move.mutate({ id, version: 0, move: { type: "reveal", cell: 0 } });
    expect(facesIn([covered, update, repeat, await everyExit()])).toEqual([]);

    expect(await lift()).toMatchObject({ you: 1, view: { hand: hands[1] } });
    expect(distinct(facesIn(await everyExit()))).toEqual(distinct([...hands[1], ...shown]));
  });
});

test("what an action gave the mover is in their reply, and in nothing that the next player gets", async () => {
  const { id, owner, cover, lift } = await sitDown();
  const state = await stateOf(id);
  state.board[0] = ["DRAW:red"];
  state.board[1] = ["SWAP:blue"];
  state.hands = [[], []];
  await site.db.match.update({ where: { id }, data: { state } });
  await lift();
  for (const cell of [0, 1]) await move(owner, id, { type: "reveal", cell });
  const drawn = state.decks[0].at(-1);
  const reply = await move(owner, id, { type: "draw", deck: 0 });
  expect(reply).toMatchObject({ you: 0, turn: 1, view: { hand: [drawn] } });
  expect(facesIn(reply.events)).toEqual([drawn]);
  await cover();
  await lift();
  expect(facesIn(await owner.api.match.since.query({ id }))).toEqual(["DRAW:red", "SWAP:blue"]);
});

test("each player sees a face once, except the one with help, whose memory does not reach the others", async () => {
  const players = [{ name: "Ana" }, { name: "Ben" }, { name: "Kid", hasOpenRecall: true }];
  const { id, owner, created, cover, lift, watchAll } = await sitDown({ players });
  expect(created.players.filter((player) => player.hasOpenRecall)).toMatchObject([{ name: "Kid" }]);
  const log = async () => facesIn(await owner.api.match.log.query({ id }));
  for (let turn = 0; turn < 6; turn++) {
    const { you } = await lift();
    const hasHelp = created.players[you].hasOpenRecall;
    expect(await log()).toHaveLength(2 * (hasHelp ? turn : Math.min(turn, 2)));
    await watchAll();
    expect(await log()).toHaveLength(hasHelp ? 2 * turn : 0);
    await passTurn(owner, id);
    await watchAll();
    await cover();
    expect(await log()).toEqual([]);
  }
});

test("bots wait while the mover looks, and play unseen under the cover, which comes back by itself", async () => {
  const { id, owner, get, cover, lift, everyExit } = await sitDown({ bots: ["novice"] });
  const bot = (await get()).players.findIndex(({ isBot }) => isBot);
  while ((await get()).turn !== bot || (await get()).you === null) {
    await cover();
    while ((await get()).turn === bot) await advance(1500);
    await lift();
    await passTurn(owner, id);
  }
  const { version } = await get();
  await advance(9 * MINUTE);
  expect(await get()).toMatchObject({ version, you: (bot + 2) % 3 });
  await advance(MINUTE);
  expect(await get()).toMatchObject({ version: version + 1, you: null, turn: bot });
  // The bot may have scored before, and scoring piles are there for all to see.
  expect(distinct(facesIn(await everyExit()))).toEqual(distinct(facesIn((await stateOf(id)).piles)));
});

test("in Cascade the screen follows the turn, and what one has watched is spent for all", async () => {
  const { id, owner, created, watchAll } = await sitDown({ game: "cascade" });
  expect(created).toMatchObject({ you: 0, device: { hasCover: false } });
  await layOut(testSite, id, "AB CD EA BC", { players: 2 });
  await move(owner, id, { type: "flip", column: 0, row: 0 });
  await watchAll();
  const last = { type: "flip", column: 1, row: 0 };
  const reply = await move(owner, id, last);
  expect(reply).toMatchObject({ you: 1, turn: 1 });
  expect(cardsIn(reply.events)).toBe("C");
  expect(cardsIn(await owner.api.match.log.query({ id }))).toBe("C");
  await watchAll();
  const repeat = await owner.api.match.move.mutate({ id, version: 1, move: last });
  expect(repeat.version).toBe(2);
  expect(cardsIn([repeat, await owner.api.match.log.query({ id })])).toBe("");
});

test("help brings the cover to Cascade too", async () => {
  const players = [{ name: "Ana" }, { name: "Kid", hasOpenRecall: true }];
  expect((await sitDown({ game: "cascade", players })).created).toMatchObject({
    you: null,
    device: { hasCover: true },
  });
});

test("a whole match with a bot is unrated and silent, and ends in the history with a record that verifies", async () => {
  const { id, owner, get, lift } = await sitDown({ rulesetId: QUICK, bots: ["casual"] });
  const { api } = owner;
  expect((await api.match.list.query({ shelf: "yourTurn" })).items).toMatchObject([{ id, deadlineAt: null }]);
  expect(await api.match.waiting.query()).toEqual([]);
  for (let match = await get(); match.turn !== null; ) {
    if (match.you !== match.device.next) match = await lift();
    else if (match.turn !== match.you) match = await advance(1500).then(get);
    else {
      const chosen = chooseFrom(await api.match.legalMoves.query({ id }), match.version);
      match = await api.match.move.mutate({ id, version: match.version, move: chosen });
    }
  }
  const record = verifyRecord(JSON.stringify(await api.match.export.query({ id })));
  expect(record.players.map(({ name }) => name)).toEqual(expect.arrayContaining(["Ana", "Ben"]));
  const { items } = await api.history.list.query({});
  expect(items).toMatchObject([{ id, isRated: false, players: record.players.map(({ name }) => ({ name })) }]);
  expect(await testSite.inbox(owner.email)).toEqual([]);
  expect((await api.history.memory.query({ game: "platypus" })).length).toBe(0);

  const again = await api.match.rematch.mutate({ id });
  expect(again).toMatchObject({ origin: "oneDevice", seats: 3, you: null });
  expect(distinct(again.players.map(({ name }) => name))).toEqual(distinct(record.players.map(({ name }) => name)));
  expect((await api.match.rematch.mutate({ id })).id).toBe(again.id);
}, 120_000);

test("it waits 30 days, and is then closed with no result and no notice", async () => {
  const { owner, get } = await sitDown();
  await advance(30 * DAY - MINUTE);
  expect((await get()).status).toBe("playing");
  await advance(MINUTE);
  expect(await get()).toMatchObject({ status: "cancelled", cancelCause: "abandoned", outcome: null });
  expect(await testSite.inbox(owner.email)).toEqual([]);
});

test("an admin can look on, but sees no face and cannot lift the cover", async () => {
  const { id, owner, lift } = await sitDown();
  const { api } = await person({ admin: true });
  await lift();
  await move(owner, id, { type: "reveal", cell: 0 });
  expect(facesIn(await api.match.since.query({ id }))).toEqual([]);
  expect(await answerTo(api.match.liftCover.mutate({ id, seat: 0 }))).toMatch(/^FORBIDDEN/);
});

test("a guest's match follows them into an account, and its names go when that is deleted", async () => {
  const guest = await enter(testSite, await testSite.signedOut.account.enterAsGuest.mutate({}));
  const ended = await sitDown({ rulesetId: oneTurn }, guest);
  await ended.lift();
  await passTurn(guest, ended.id);
  const { id } = await sitDown({}, guest);
  const { name } = await signUp(testSite);
  const member = await enter(
    testSite,
    await guest.api.account.signIn.mutate({ login: name, password: PASSWORD }),
    guest,
  );
  expect(await member.api.match.liftCover.mutate({ id, seat: 0 })).toMatchObject({ you: 0 });
  await member.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect(await site.db.match.findUnique({ where: { id } })).toMatchObject({ status: "cancelled" });
  expect(await site.db.seat.count({ where: { matchId: { in: [id, ended.id] }, localName: { not: null } } })).toBe(0);
});

test.each([
  [{ players: named("Ana") }, "Enter 2 to 5 names."],
  [{ players: named(..."abcdef") }, "Enter 2 to 5 names."],
  [{ players: named("Ana", " ana ") }, "Two players are called ana."],
  [{ players: named("Ana", "<b>") }, "<"],
  [{ game: "cascade", players: named(..."abcde") }, "from 1 to 4"],
  [{ bots: Array(4).fill("novice") }, "from 2 to 5"],
])("%j is refused", async (options, reason) => {
  const answer = await answerTo(sitDown(options));
  expect(answer).toMatch(/^BAD_REQUEST/);
  expect(answer).toContain(reason);
});
