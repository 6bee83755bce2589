import { hash } from "@node-rs/argon2";
import { expect, test } from "vitest";
import { fillNameSkeletons } from "@/server/accounts/look-alikes";
import { enter, PASSWORD, signUp, tokenIn } from "../support/accounts";
import { answerTo, tally } from "../support/calls";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, signedOut, person } = testSite;
const { account } = signedOut;

const signUpAs = (name: string) => account.signUp.mutate({ ...newIdentity(), name, password: PASSWORD });

test.each([
  ["Paula", "P\u0430ula"],
  ["Billy", "BiIIy"],
  ["Coco", "\u0421\u043e\u0441\u043e"],
  ["BOB", "\u0412\u041e\u0412"],
  ["Otto", "0tto"],
])("once %s is taken, %s is too alike", async (taken, wanted) => {
  await person({ name: taken });
  const refusal = `CONFLICT: That name is too alike to ${taken}, which is taken. Choose one that looks different.`;
  expect(await answerTo(signUpAs(wanted))).toBe(refusal);
  expect(await answerTo((await person()).api.settings.rename.mutate({ name: wanted }))).toBe(refusal);
});

test("names that readers can tell apart are all accepted", async () => {
  for (const name of ["Ian", "Lan", "Zoe", "Zoë", "Ivan Петров", "山田たろうJr", "DJ민수", "Ελένη", "Marcel·la"]) {
    expect((await (await person({ name })).api.account.me.query())?.name).toBe(name);
  }
});

test("a word that mixes Latin and Cyrillic is refused, with the stray letter", async () => {
  expect(await answerTo(signUpAs("M\u0430rtin"))).toMatch(/^BAD_REQUEST: .*U\+0430/);
});

test("of look-alikes that sign up at once, one gets in", async () => {
  expect(await tally(["Lily", "LiIy", "Li1y"].map(signUpAs))).toEqual({ OK: 1, CONFLICT: 2 });
});

test("look-alikes from an older release keep their names, and new names are compared with them", async () => {
  const old = [await person(), await person()];
  for (const [index, name] of ["Wally", "WaIly"].entries()) {
    const data = { name, nameKey: name.toLowerCase(), nameSkeleton: null };
    await site.db.user.update({ where: { id: old[index].id }, data });
  }
  await fillNameSkeletons(site.db);
  expect(await answerTo(old[1].api.settings.rename.mutate({ name: "WaIly" }))).toBe("OK");
  expect(await answerTo(signUpAs("Wa11y"))).toMatch(/^CONFLICT: That name is too alike/);
});

test("an address signs in however its domain is spelled, and is shown as people write it", async () => {
  expect((await signUp(testSite, { email: "ben@bücher.example" })).email).toBe("ben@bücher.example");
  for (const login of ["Ben@BÜCHER.example", "ben@bu\u0308cher.example", "ben@xn--bcher-kva.example"]) {
    const ben = await enter(testSite, await account.signIn.mutate({ login, password: PASSWORD }));
    expect(ben.email).toBe("ben@bücher.example");
  }
});

test.each(["tom&ann@example.com", "eva@bücher.example", "jörg@example.com"])("%s can be confirmed", async (email) => {
  const { api } = await signUp(testSite, { email });
  await api.account.verify.mutate({ token: tokenIn(await testSite.mail.next(email, /^Confirm/)) });
  expect(await api.account.me.query()).toMatchObject({ email, verified: true });
});

test("a name that an older release stored from an acute accent still signs in as it is typed", async () => {
  const { id } = await signUp(testSite);
  await site.db.user.update({ where: { id }, data: { name: "O \u0301Neil", nameKey: "o \u0301neil" } });
  expect((await enter(testSite, await account.signIn.mutate({ login: "O´Neil", password: PASSWORD }))).id).toBe(id);
});

const COMPOSED = "grüne Möwe fliegt".normalize("NFC");
const DECOMPOSED = COMPOSED.normalize("NFD");

test.each([
  ["now, composed", COMPOSED, false],
  ["now, decomposed", DECOMPOSED, false],
  ["by an older release, composed", COMPOSED, true],
  ["by an older release, decomposed", DECOMPOSED, true],
])("a password set %s works in either spelling", async (_, password, isOld) => {
  const { id, name: login } = await signUp(testSite, { password });
  if (isOld) await site.db.user.update({ where: { id }, data: { passwordHash: await hash(password) } });
  const attempts = [COMPOSED, DECOMPOSED, "grune Mowe fliegt"];
  expect(await tally(attempts.map((typed) => account.signIn.mutate({ login, password: typed })))).toEqual({
    OK: 2,
    UNAUTHORIZED: 1,
  });
});
