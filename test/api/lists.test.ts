import { expect, test } from "vitest";
import { pruneInvitations } from "@/server/matches/lobby/prune";
import { DAY, SECOND } from "@/server/platform/time";
import { answerTo } from "../support/calls";
import { addOneTurnRuleset, openMatch, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { person } = testSite;

test("pages give each match once, newest first, though many share a moment and more arrive", async () => {
  const ann = await person();
  const moments: string[][] = [];
  for (const count of [3, 4]) {
    await testSite.advance(SECOND);
    const made = await Promise.all(Array.from({ length: count }, () => openMatch(ann)));
    moments.unshift(made.map(({ id }) => id).sort());
  }
  const listed: string[] = [];
  let cursor: string | null = null;
  do {
    const page: { items: { id: string }[]; nextCursor: string | null } = await ann.api.match.list.query({
      cursor,
      limit: 2,
    });
    expect(page.items).toHaveLength(page.nextCursor ? 2 : 1);
    listed.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
    await testSite.advance(SECOND);
    await openMatch(ann);
  } while (cursor);
  expect([listed.slice(0, 4).sort(), listed.slice(4).sort()]).toEqual(moments);
});

test("a full last page has no cursor, and a made-up cursor is refused", async () => {
  const ann = await person();
  await openMatch(ann);
  expect(await ann.api.match.list.query({ limit: 1 })).toMatchObject({ items: [{}], nextCursor: null });
  expect(await answerTo(ann.api.match.list.query({ cursor: "page 2" }))).toMatch(/^BAD_REQUEST: cursor must be/);
});

test("each match is on the shelf and under the status where it belongs", async () => {
  const [ann, bob] = [await person(), await person()];
  const [mine, theirs] = [await seat([ann, bob]), await seat([ann, bob])];
  if (mine.first !== ann) await passTurn(bob, mine.id);
  if (theirs.first === ann) await passTurn(ann, theirs.id);
  const finished = await seat([ann, bob], { rulesetId: await addOneTurnRuleset(testSite) });
  await passTurn(finished.first, finished.id);
  const [open, cancelled] = [await openMatch(ann), await openMatch(ann)];
  await ann.api.match.cancel.mutate({ id: cancelled.id });
  const invited = await openMatch(bob, { invite: [ann.name] });
  await openMatch(bob);

  for (const [query, matches] of [
    [{ shelf: "yourTurn" }, [mine]],
    [{ shelf: "waiting" }, [theirs, open]],
    [{ shelf: "invited" }, [invited]],
    [{ status: "open" }, [open]],
    [{ status: "playing" }, [mine, theirs]],
    [{ status: "finished" }, [finished]],
    [{ status: "cancelled" }, [cancelled]],
    [{ shelf: "waiting", status: "playing" }, [theirs]],
    [{}, [mine, theirs, finished, open, cancelled]],
  ] as const) {
    const { items } = await ann.api.match.list.query(query);
    expect(items.map(({ id }) => id).sort(), JSON.stringify(query)).toEqual(matches.map(({ id }) => id).sort());
  }
  expect((await (await person({ admin: true })).api.match.list.query()).items).toEqual([]);
});

test("the turns that wait come most urgent first, across pages, and a solo run comes last", async () => {
  const [ann, bob] = [await person(), await person()];
  const solo = await openMatch(ann, { game: "cascade", seats: 1 });
  const ids = [];
  for (const turnSeconds of [7200, 14 * 86400, 3600]) {
    const { id, first } = await seat([ann, bob], { turnSeconds });
    if (first !== ann) await passTurn(bob, id);
    ids.push(id);
  }
  const first = await ann.api.match.list.query({ shelf: "yourTurn", limit: 2 });
  const second = await ann.api.match.list.query({ shelf: "yourTurn", limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual([ids[2], ids[0], ids[1], solo.id]);
});

test("a cancelled match is shown for a week to those seated or invited, and then its invitations go", async () => {
  const [host, seated, invited, declined] = [await person(), await person(), await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 4, invite: [invited.email, declined.name] });
  await seated.api.match.join.mutate({ inviteCode });
  await declined.api.match.decline.mutate({ id });
  await host.api.match.cancel.mutate({ id });
  const shown = () =>
    Promise.all(
      [host, seated, invited, declined].map(
        async ({ api }) => (await api.match.list.query({ shelf: "cancelled" })).items.length,
      ),
    );
  await testSite.advance(6 * DAY);
  await pruneInvitations(testSite.site);
  expect(await shown()).toEqual([0, 1, 1, 0]);
  expect(await invited.api.match.get.query({ id })).toMatchObject({ status: "cancelled", isInvited: false });
  expect(await answerTo(invited.api.match.accept.mutate({ id }))).toBe("CONFLICT: This match was cancelled.");

  await testSite.advance(DAY);
  await pruneInvitations(testSite.site);
  expect(await shown()).toEqual([0, 0, 0, 0]);
  expect(await testSite.site.db.invitation.count({ where: { matchId: id } })).toBe(0);
});
