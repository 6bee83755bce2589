import { expect, test } from "vitest";
import { games } from "@/games";
import { finish, simulate } from "@/games/lab";
import { verifyRecord } from "@/games/record";
import { coin } from "../support/coin-game";
import { newTable, openMatch, playToEnd, playWithBots } from "../support/matches";
import { shareSite } from "../support/site";

// The one line that a new game adds to the list.
games.push(coin);
const testSite = await shareSite();

test("a third game gets rulesets, matches, email, bots, ratings, history, records and the lab from that one line", async () => {
  const admin = await testSite.person({ admin: true });
  const { id: rulesetId } = await admin.api.ruleset.publish.mutate({
    game: "coin",
    name: "Long",
    rules: { tosses: 6 },
  });
  expect((await admin.api.admin.workbench.query({ game: "coin" })).fields).toMatchObject([{ key: "tosses", max: 20 }]);

  const table = await newTable(testSite, { game: "coin", rulesetId });
  const { id, first } = table;
  const { scores } = await playToEnd(table);
  await testSite.mail.next(first.email, /^Coin result/);
  expect(verifyRecord(JSON.stringify(await first.api.match.export.query({ id }))).scores).toEqual(scores);
  expect((await first.api.history.replay.query({ id })).frames).toHaveLength(7);
  expect((await first.api.history.review.query({ id })).scores.at(-1).scores).toEqual(scores);
  expect(await first.api.leaderboard.rating.query({ game: "coin" })).toHaveLength(2);

  const { id: withBot, you } = await openMatch(first, { game: "coin", bots: ["novice"] });
  expect((await playWithBots(testSite, withBot, you === 0 ? [first, null] : [null, first])).outcome.cause).toBe(
    "tosses",
  );
  expect(finish(simulate(coin, { rules: { tosses: 4 }, seats: 2, games: 10, seed: "s" })).meanTurns).toBe(4);
});
