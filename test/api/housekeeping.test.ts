import { expect, test, vi } from "vitest";
import { chores } from "@/server/chores";
import { startHousekeeping } from "@/server/platform/housekeeping";
import { after, DAY } from "@/server/platform/time";
import { times } from "../support/calls";
import { concede, openMatch } from "../support/matches";
import { shareSite } from "../support/site";

const { site, person, logged } = await shareSite();
const { db } = site;
const daysAgo = (days: number) => after(site.now(), -days * DAY);

async function runAtStart(list = chores) {
  const last = vi.fn(async () => {});
  const housekeeping = startHousekeeping(site, [...list, last]);
  await expect.poll(() => last).toHaveBeenCalled();
  await housekeeping.stop();
}

test("a start prunes old failed jobs, however many, and no others", async () => {
  const job = (id: string, failedAt: Date | null) => ({ id, kind: "mail", payload: {}, runAt: daysAgo(-1), failedAt });
  const old = times(2100, (index) => job(`old ${index}`, daysAgo(31)));
  await db.job.createMany({ data: [...old, job("recent", daysAgo(29)), job("waiting", null)] });
  await runAtStart();
  expect(await db.job.findMany({ orderBy: { id: "asc" } })).toMatchObject([{ id: "recent" }, { id: "waiting" }]);
  if (!site.lock) return;
  const { rows } = await site.pool.query("SELECT last_vacuum FROM pg_stat_user_tables WHERE relname = 'Job'");
  expect(rows).toEqual([{ last_vacuum: expect.any(Date) }]);
});

test("a guest who cannot come back goes, unless a match or another player still needs them", async () => {
  const member = await person();
  const names = ["Idle", "Soloist", "Opponent", "Host", "Lapsed", "Active"];
  const guests = await Promise.all(names.map((name) => person({ name })));
  const [, soloist, opponent, host, lapsed, active] = guests;
  const run = await openMatch(soloist, { game: "cascade", seats: 1 });
  await soloist.api.match.resign.mutate({ id: run.id });
  await concede(opponent, member);
  await openMatch(host);
  await db.user.updateMany({ where: { name: { in: names } }, data: { isGuest: true } });
  const expiry = ({ id }) => (id === active.id ? daysAgo(-1) : id === lapsed.id ? daysAgo(1) : daysAgo(8));
  await db.session.createMany({
    data: guests.map((guest) => ({ id: guest.id, userId: guest.id, createdAt: daysAgo(99), expiresAt: expiry(guest) })),
  });
  await runAtStart();
  const left = await db.user.findMany({ orderBy: { name: "asc" } });
  expect(left.map(({ name }) => name)).toEqual(["Active", "Host", "Lapsed", "Opponent", member.name]);
});

test("a chore that fails is logged, and the next still runs", async () => {
  await runAtStart([() => Promise.reject(new Error("No broom"))]);
  expect(logged.join()).toContain("No broom");
});
