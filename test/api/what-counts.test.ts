import { expect, test } from "vitest";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { earnsStars } from "@/server/progress/judge-match";
import { seat } from "../support/matches";
import { shareSite } from "../support/site";

const { site, person } = await shareSite();

const trendOf = async ({ api }, game) => (await api.history.memory.query({ game })).map(({ id }) => id);

test("a solo attempt at a challenge is neither a win nor a loss on a profile", async () => {
  const { api, name } = await person();
  const { id } = await api.challenge.play.mutate(await api.challenge.create.mutate({ game: "cascade" }));
  await api.match.resign.mutate({ id });
  const { games } = await api.people.profile.query({ name });
  expect(games.find(({ game }) => game === "cascade").results).toEqual({ won: 0, shared: 0, lost: 0 });
});

test("a match played with help is in the memory trend of the other players only", async () => {
  const [parent, child] = [await person(), await person()];
  const { id } = await seat([parent, child], { help: "other" });
  await parent.api.match.resign.mutate({ id });
  expect([await trendOf(parent, "platypus"), await trendOf(child, "platypus")]).toEqual([[id], []]);
});

test("practice on a published deal earns no stars and stays out of the trend, unlike practice on a fresh one", async () => {
  const ann = await person();
  const { api } = ann;
  const fresh = await api.practice.start.mutate({ game: "cascade", level: 1 });
  const code = await api.challenge.create.mutate({ game: "cascade", matchId: fresh.id });
  await api.challenge.close.mutate(code);
  const known = await api.challenge.practise.mutate(code);
  const earns = [];
  for (const { id } of [fresh, known]) {
    await api.match.resign.mutate({ id });
    const match = await reloadMatch(site.db, id);
    earns.push(earnsStars(match, match.seats[0]));
  }
  expect([earns, await trendOf(ann, "cascade")]).toEqual([[true, false], [fresh.id]]);
});
