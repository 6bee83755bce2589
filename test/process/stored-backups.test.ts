import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { issueApiToken } from "@/server/accounts/api-tokens";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { apiClient } from "../support/client";
import { readyDataDir, run, startServing } from "../support/command";
import { playToEnd } from "../support/matches";

const FIXTURES = path.join(import.meta.dirname, "fixtures");

/** Each backup has Ann and Bob, a finished match of each game, a running one and an open table. */
test.each(readdirSync(FIXTURES))("%s opens whole, and its running match plays to the end", async (name) => {
  const settings = { DATA_DIR: readyDataDir(), RATE_LIMITS: "off" };
  expect(await run(["restore", path.join(FIXTURES, name)], settings)).toMatchObject({ code: 0, stderr: "" });

  const site = await openSite(parseConfig(settings));
  const users = await site.db.user.findMany({ orderBy: { name: "asc" } });
  const tokens = await Promise.all(
    users.map(({ id }) => issueApiToken(site.db, id, "Test", site.now()).then(({ token }) => token)),
  );
  const matches = await site.db.match.findMany({ select: { id: true, game: true, status: true } });
  await site.close();
  expect(users.map((user) => user.name)).toEqual(["Ann", "Bob"]);
  expect(matches.map(({ game, status }) => `${game} ${status}`).sort()).toEqual([
    "cascade finished",
    "platypus finished",
    "platypus open",
    "platypus playing",
  ]);

  const { url } = await startServing(settings);
  const [ann, bob] = tokens.map((token) => ({ api: apiClient(url, token) }));
  const { id } = matches.find(({ status }) => status === "playing");
  const players = (await ann.api.match.get.query({ id })).you === 0 ? [ann, bob] : [bob, ann];
  await playToEnd({ id, players, first: ann });

  const { items } = await ann.api.history.list.query({});
  expect(items).toHaveLength(3);
  for (const { id } of items) {
    const { commitment, scores } = await ann.api.match.get.query({ id });
    const record = await ann.api.match.export.query({ id });
    expect(verifyRecord(JSON.stringify(record), commitment).scores).toEqual(scores);
  }
});
