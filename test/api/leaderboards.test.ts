import { expect, test } from "vitest";
import { shareSite } from "../support/site";

const { site, person, signedOut } = await shareSite();

test("a player beyond the top 50 is told their rank, which ties share and the hidden do not affect", async () => {
  const [ann, bob] = [await person(), await person()];
  const leaders = Array.from({ length: 60 }, (_, index) => `leader${index}`);
  await site.db.user.createMany({
    data: leaders.map((id, index) => ({
      id,
      name: id,
      nameKey: id,
      createdAt: site.now(),
      isOnLeaderboards: index > 4,
    })),
  });
  const rated = (userId, rating) => ({ userId, game: "platypus", mu: 25, sigma: 8, matches: 1, rating });
  await site.db.rating.createMany({
    data: [...leaders.map((id, index) => rated(id, 2000 + index)), rated(ann.id, 900), rated(bob.id, 900)],
  });
  const ownRank = ({ api }, game = "platypus") => api.leaderboard.ownRank.query({ board: "rating", game });
  expect(await signedOut.leaderboard.rating.query({ game: "platypus" })).toHaveLength(50);
  expect([await ownRank(ann), await ownRank(bob)]).toEqual(
    [ann, bob].map(({ name }) => ({ rank: 56, name, value: 900 })),
  );
  expect(await ownRank(ann, "cascade")).toBeNull();
  await ann.api.settings.set.mutate({ isOnLeaderboards: false });
  expect(await ownRank(ann)).toBeNull();
});
