import { expect, test } from "vitest";
import { answerTo } from "../support/calls";
import { facesIn, move, openMatch, passTurn, playRound, seat } from "../support/matches";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { person, url } = testSite;
const parent = await person();
const child = await person();
const aunt = await person();

const helped = ({ players }) => players.filter(({ hasOpenRecall }) => hasOpenRecall).map(({ name }) => name);
const keyOf = ({ players }, { name }) => players.find((player) => player.name === name).key;

test("only the seat with help can see faces again, by any exit, and never another's hand", async () => {
  const table = await seat([parent, child], { help: "other" });
  const { id } = table;
  const shown = [...(await passTurn(table.first, id)), ...(await passTurn(table.second, id))];
  for (const player of [parent, child]) {
    const { api, headers } = player;
    const match = await api.match.get.query({ id });
    expect(match).toMatchObject({ recall: "once", isRated: false });
    expect(helped(match)).toEqual([child.name]);
    await api.match.seen.mutate({ id, revision: match.revision });
    const replay = await api.history.frames.query({ id, eyes: 1 - match.you, from: 0 });
    const logs = [
      await api.match.log.query({ id }),
      (await firstUpdate(url, headers, { id })).events,
      replay.frames.map(({ events }) => events),
    ];
    for (const log of logs) expect(facesIn(log)).toEqual(player === child ? shown : []);
    const views = [await api.match.scenes.query({ id }), replay.frames.map(({ view }) => view)];
    expect(match.view.hand).toEqual(expect.arrayContaining(facesIn(views)));
  }
});

test("the host chooses in the lobby, and help makes a match unrated that would have been rated", async () => {
  const lobby = await openMatch(parent, { seats: 3, help: "me" });
  const { id, inviteCode } = lobby;
  const key = keyOf(await child.api.match.join.mutate({ inviteCode }), child);
  expect(await answerTo(child.api.match.setHelp.mutate({ id, key }))).toMatch(/^FORBIDDEN/);
  await parent.api.match.setHelp.mutate({ id, key: keyOf(lobby, parent), hasOpenRecall: false });
  await parent.api.match.setHelp.mutate({ id, key });
  const started = await aunt.api.match.join.mutate({ inviteCode });
  expect(started).toMatchObject({ status: "playing", isRated: false });
  expect(helped(started)).toEqual([child.name]);
});

test("after the start help is only a gift to another player, in an unrated match, and it stays", async () => {
  const { id } = await seat([parent, aunt, child], { help: "other" });
  const match = await parent.api.match.get.query({ id });
  const setHelp = (player, hasOpenRecall) =>
    parent.api.match.setHelp.mutate({ id, key: keyOf(match, player), hasOpenRecall });
  expect(helped(match)).toEqual([]);
  expect(await answerTo(setHelp(parent, true))).toMatch(/^BAD_REQUEST: After the start/);
  expect(helped(await setHelp(child, true))).toEqual([child.name]);
  expect(await answerTo(setHelp(child, false))).toMatch(/^BAD_REQUEST: After the start/);

  const rated = await seat([parent, child]);
  await playRound(rated);
  expect(await answerTo(parent.api.match.setHelp.mutate({ id: rated.id, key: 1 }))).toMatch(/^BAD_REQUEST/);
  expect(await parent.api.match.get.query({ id: rated.id })).toMatchObject({ isRated: true, canGiveHelp: false });
});

test.each([
  ["the host", parent],
  ["the child", child],
])("a rematch that %s asks for keeps the help where it was", async (_, asker) => {
  const { id, first } = await seat([parent, child], { help: "other" });
  await move(first, id, { type: "reveal", cell: 0 });
  await first.api.match.resign.mutate({ id });
  await asker.api.match.rematch.mutate({ id });
  const next = await (asker === parent ? child : parent).api.match.rematch.mutate({ id });
  expect(helped(next)).toEqual([child.name]);
});

test("help is not for solo runs or bots", async () => {
  expect(await answerTo(openMatch(parent, { game: "cascade", seats: 1, help: "me" }))).toMatch(/A solo run/);
  expect(await answerTo(openMatch(parent, { bots: ["novice"], help: "other" }))).toMatch(/Only a person/);
});
