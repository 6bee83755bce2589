import { expect, test } from "vitest";
import { answerTo, tally } from "../support/calls";
import { passTurn, playRound, seat } from "../support/matches";
import { shareSite } from "../support/site";
import { makeVariant } from "../support/variants";

const { site, person, signedOut, inbox } = await shareSite();
const boss = await person({ admin: true });
const { admin } = boss.api;
const game = "platypus";

const lastAudited = async () => (await admin.audit.query({})).items[0].text;
const isListed = async (id) => (await signedOut.variant.listed.query()).items.some((item) => item.id === id);

test("while the workshop is closed nothing new begins, and owners keep what is theirs", async ({ onTestFinished }) => {
  const [ann, bob] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(ann, { visibility: "listed" });
  const table = await seat([ann, bob], { rulesetId });
  await admin.setWorkshop.mutate({ isOpen: false });
  onTestFinished(() => admin.setWorkshop.mutate({ isOpen: true }));
  expect([await lastAudited(), await isListed(id)]).toEqual(["Closed the workshop.", false]);
  const refused = [
    makeVariant(ann, { name: "Other" }),
    ann.api.variant.update.mutate({ id, pitch: "New" }),
    ann.api.match.create.mutate({ game, seats: 2, rulesetId }),
    ann.api.challenge.create.mutate({ game, rulesetId }),
  ];
  expect(await tally(refused)).toEqual({ FORBIDDEN: 4 });
  await passTurn(table.players[0], table.id);
  await makeVariant(boss);
  await ann.api.variant.update.mutate({ id, visibility: "private" });
  expect(await ann.api.variant.get.query({ id })).toMatchObject({ visibility: "private", isPlayable: false });
});

test("a reported variant is taken down with a reason that its owner sees, and can be restored", async () => {
  const [ann, bob] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(ann, { pitch: "Rude words", visibility: "listed" });
  const table = await seat([ann, bob], { rulesetId });
  await bob.api.variant.report.mutate({ id, reason: "Rude" });
  await ann.api.variant.update.mutate({ id, pitch: "Kind words" });
  expect((await admin.overview.query()).reports).toMatchObject([
    { about: ann.name, variantId: id, quotes: ["Tiny", "Rude words"] },
  ]);

  await admin.takeDownVariant.mutate({ id, reason: "It was rude." });
  expect(await lastAudited()).toBe(`Took down ${ann.name}’s variant Tiny: It was rude.`);
  expect([await isListed(id), await answerTo(bob.api.variant.get.query({ id }))]).toEqual([
    false,
    expect.stringMatching(/^NOT_FOUND/),
  ]);
  expect((await ann.api.variant.get.query({ id })).takedownReason).toBe("It was rude.");
  expect(await answerTo(makeVariant(ann, { rules: { rows: 4 } }))).toMatch(/^FORBIDDEN.*It was rude/);
  const refused = [
    ann.api.match.create.mutate({ game, seats: 2, rulesetId }),
    admin.adoptVariant.mutate({ rulesetId }),
  ];
  expect(await tally(refused)).toEqual({ BAD_REQUEST: 2 });
  await passTurn(table.players[0], table.id);

  await admin.restoreVariant.mutate({ id });
  expect(await isListed(id)).toBe(true);
});

test("a takedown cancels the variant's lobbies and no others, and its owner is told why", async () => {
  const [ann, bob] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(ann, { visibility: "listed" });
  const lobby = await bob.api.match.create.mutate({ game, seats: 2, rulesetId });
  const other = await bob.api.match.create.mutate({ game, seats: 2 });
  await admin.takeDownVariant.mutate({ id, reason: "It was rude." });

  const statusOf = async ({ id }) => (await bob.api.match.get.query({ id })).status;
  expect([await statusOf(lobby), await statusOf(other)]).toEqual(["cancelled", "open"]);
  expect(await inbox(ann.email)).toMatchObject([
    {
      subject: "Your variant Tiny was taken down",
      text: expect.stringContaining("It was rude."),
      link: `${site.url}/workshop/${id}`,
    },
  ]);
});

test("a suspended owner's variants are hidden until they are reinstated", async () => {
  const ann = await person();
  const { id, rulesetId } = await makeVariant(ann, { visibility: "listed" });
  await admin.changeUser.mutate({ id: ann.id, change: "suspend" });
  expect(await isListed(id)).toBe(false);
  const reads = [signedOut.variant.get.query({ id }), signedOut.ruleset.get.query({ id: rulesetId })];
  expect(await tally(reads)).toEqual({ NOT_FOUND: 2 });
  await admin.changeUser.mutate({ id: ann.id, change: "reinstate" });
  expect(await isListed(id)).toBe(true);
});

test("an adopted version is offered, rated and credited, replaces nobody else's, and outlives its variant", async () => {
  const [ann, bob] = [await person(), await person()];
  const variant = await makeVariant(ann, { name: "Classic", pitch: "Over in minutes." });
  expect(await answerTo(admin.adoptVariant.mutate(variant))).toMatch(/^CONFLICT.*called Classic/);
  await admin.adoptVariant.mutate({ ...variant, name: "Pocket" });
  expect(await lastAudited()).toBe(`Adopted version 1 of ${ann.name}’s variant Classic as Pocket.`);
  const better = await makeVariant(ann, { name: "Classic", rules: { rows: 4 } });
  const { id } = await admin.adoptVariant.mutate({ ...better, name: "pocket" });
  await ann.api.variant.delete.mutate(variant);

  expect((await signedOut.ruleset.list.query({ game })).find(({ name }) => name === "Pocket")).toMatchObject({
    id,
    version: 2,
    rules: { rows: 4 },
    description: `Designed by ${ann.name}. Over in minutes.`,
  });
  const table = await seat([ann, bob], { rulesetId: id });
  await playRound(table);
  expect((await bob.api.match.resign.mutate({ id: table.id })).isRated).toBe(true);
});

test("admins find any variant by a part of its name or its owner's", async () => {
  const { id } = await makeVariant(await person({ name: "Wilhelmina" }), { name: "100% luck" });
  for (const search of [" WILHEL ", "%"]) {
    expect((await admin.variants.query({ search })).items).toMatchObject([{ id, visibility: "private" }]);
  }
});
