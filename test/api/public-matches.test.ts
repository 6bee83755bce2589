import { expect, test } from "vitest";
import { SECOND } from "@/server/platform/time";
import { answerTo } from "../support/calls";
import { openMatch, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, signedOut } = testSite;

async function listed(api = signedOut, status = "open") {
  const ids = [];
  let cursor = null;
  do {
    const page = await api.match.listPublic.query({ status, cursor, limit: 2 });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  return ids;
}

test("pages give every public match once, newest first, and a stranger can ask about any of them", async () => {
  const ann = await person();
  const ids = [];
  for (let count = 0; count < 5; count++) {
    await testSite.advance(SECOND);
    ids.unshift((await openMatch(ann, { isPublic: true })).id);
  }
  const hidden = await openMatch(ann);
  expect(await listed()).toEqual(ids);
  expect(await signedOut.match.previewPublic.query({ id: ids[4] })).toMatchObject({ host: ann.name, obstacle: null });
  const answerFor = (id) => answerTo(signedOut.match.previewPublic.query({ id }));
  expect(await answerFor(hidden.id)).toMatch(/^NOT_FOUND/);
  expect(await answerFor(hidden.id)).toBe(await answerFor("unknown"));
});

test("a seat that is held, or from which the viewer was removed, is not offered", async () => {
  const [ann, bob, cat] = [await person(), await person(), await person()];
  const { id } = await openMatch(ann, { isPublic: true, invite: [bob.name] });
  const obstacle = async () => (await cat.api.match.previewPublic.query({ id })).obstacle;
  expect(await listed()).not.toContain(id);
  expect(await obstacle()).toMatch(/^The seats left are held/);
  expect(await bob.api.match.get.query({ id })).toMatchObject({ freeSeats: 0, isInvited: true });
  await bob.api.match.decline.mutate({ id });
  expect(await listed()).toContain(id);
  expect(await obstacle()).toBeNull();

  const larger = await openMatch(ann, { isPublic: true, seats: 3 });
  const { players } = await cat.api.match.accept.mutate({ id: larger.id });
  await ann.api.match.remove.mutate({ id: larger.id, key: players[1].key });
  expect(await listed(cat.api)).not.toContain(larger.id);
  expect(await listed(bob.api)).toContain(larger.id);
  expect((await cat.api.match.preview.query({ inviteCode: larger.inviteCode })).obstacle).toMatch(/has removed you/);
});

test("a suspended user leaves every match that has not started, and cannot be invited", async () => {
  const [admin, ann, pest] = [await person({ admin: true }), await person(), await person()];
  const hosted = await openMatch(pest, { isPublic: true });
  const joined = await openMatch(ann, { seats: 3 });
  await pest.api.match.join.mutate({ inviteCode: joined.inviteCode });
  const invited = await openMatch(ann, { invite: [pest.name] });
  const running = await seat([ann, pest]);
  await admin.api.admin.changeUser.mutate({ id: pest.id, change: "suspend" });

  const get = ({ id }) => ann.api.match.get.query({ id });
  expect(await listed()).not.toContain(hosted.id);
  expect(await get(hosted)).toMatchObject({ status: "cancelled" });
  expect(await get(joined)).toMatchObject({ freeSeats: 2 });
  expect(await get(invited)).toMatchObject({ freeSeats: 1 });
  expect(await get(running)).toMatchObject({ status: "playing" });
  expect(await answerTo(openMatch(ann, { invite: [pest.name] }))).toBe(`FORBIDDEN: You cannot invite ${pest.name}.`);
  await ann.api.match.resign.mutate({ id: running.id });
  expect(await ann.api.match.rematch.mutate({ id: running.id })).toMatchObject({ invitations: [], freeSeats: 1 });
});

test("a match whose host was suspended by an earlier release is neither listed nor joined", async () => {
  const [ann, pest] = [await person(), await person()];
  const { id } = await openMatch(pest, { isPublic: true });
  await site.db.user.update({ where: { id: pest.id }, data: { suspendedAt: site.now() } });
  expect(await listed()).not.toContain(id);
  expect(await answerTo(ann.api.match.accept.mutate({ id }))).toMatch(/^FORBIDDEN/);
});
