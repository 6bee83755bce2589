import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { enter } from "../support/accounts";
import { newGuest } from "../support/guests";
import { chooseFrom, move } from "../support/matches";
import { shareReleasedSite } from "../support/released-site";

// Release 0.2.0 was stopped with a match of each kind under way, a season, a challenge and a playtest. The backup holds
// its rows. The JSON holds its cookies, tokens and links, and what it answered then.

const { released, testSite, person } = await shareReleasedSite("release-2");
const { running, links } = released;
const [ann, cat] = ["Ann", "Cat"].map(person);

async function playOut({ id, people }) {
  const players = people.map(person);
  for (;;) {
    let hasMoved = false;
    for (const player of players) {
      const { status, version, device, you, turn } = await player.api.match.get.query({ id });
      if (status !== "playing") return;
      if (device && you !== turn) {
        await player.api.match.cover.mutate({ id });
        await player.api.match.liftCover.mutate({ id, seat: device.next });
      }
      const next = chooseFrom(await player.api.match.legalMoves.query({ id }), version);
      if (next) await move(player, id, next);
      hasMoved ||= next !== undefined;
    }
    // Bots and falling rows need time to pass.
    if (!hasMoved || id === running.solo.id) await testSite.advance(id === running.solo.id ? 4000 : 1500);
  }
}

async function expectVerified({ id, people: [name] }) {
  const { api } = person(name);
  const { commitment, scores } = await api.match.get.query({ id });
  expect(verifyRecord(JSON.stringify(await api.match.export.query({ id })), commitment).scores).toEqual(scores);
}

test.each(released.answers)("$procedure answers $by as it did", async ({ by, procedure, input, answer }) => {
  const [topic, name] = procedure.split(".");
  expect(await person(by).api[topic][name].query(input)).toMatchObject(answer);
});

test("a password, and links that were emailed or shared, still work", async () => {
  const { account } = testSite.signedOut;
  const byPassword = await account.signIn.mutate({ login: "Ben", password: released.password });
  expect((await enter(testSite, byPassword)).name).toBe("Ben");
  expect((await enter(testSite, await account.signInWithLink.mutate({ token: links.signIn }))).name).toBe("Dee");
  const { api } = await newGuest(testSite, "Eve");
  expect((await api.match.join.mutate({ inviteCode: links.invitation })).status).toBe("playing");
  const { id } = await api.playtest.play.mutate({ code: links.playtest, company: "bots" });
  expect((await api.match.resign.mutate({ id })).rules).toMatchObject({ pairPoints: 4 });
  expect(await api.club.join.mutate({ inviteCode: links.club })).toEqual({ id: expect.any(String) });
});

const { attempt, ...others } = running;

test.each(Object.keys(others).reverse())("the %s match plays to its end, and its record verifies", async (kind) => {
  await playOut(running[kind]);
  await expectVerified(running[kind]);
});

test("the season goes on to its final", async () => {
  await testSite.settle();
  const { matches } = await ann.api.season.get.query({ id: released.seasonId });
  expect(matches.filter(({ status }) => status === "playing")).toMatchObject([{ round: 2 }]);
});

test("the attempt is played out, and opens only when its challenge closes", async () => {
  await playOut(attempt);
  await expect(expectVerified(attempt)).rejects.toThrow();
  await ann.api.challenge.close.mutate({ code: released.challengeCode });
  await testSite.settle();
  await expectVerified(attempt);
  const { standings } = await cat.api.challenge.get.query({ code: released.challengeCode });
  expect(standings.map(({ name }) => name)).toEqual(["Cat (guest)", "Dee"]);
});
