import { expect, test } from "vitest";
import { askForLink, enter, PASSWORD, signUp } from "../support/accounts";
import { answerTo, times } from "../support/calls";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, signedOut, person } = testSite;
const boss = await person({ admin: true });
const { admin } = boss.api;

test("a report shows a suspension, and outlives its subject's account", async () => {
  const [ann, bob] = [await person(), await signUp(testSite)];
  await ann.api.people.report.mutate({ userId: bob.id, reason: "Rude" });
  const reports = async () => (await admin.overview.query()).reports;
  await admin.changeUser.mutate({ id: bob.id, change: "suspend" });
  expect(await reports()).toMatchObject([{ aboutId: bob.id, isSuspended: true, createdAt: site.now().toISOString() }]);
  await admin.changeUser.mutate({ id: bob.id, change: "reinstate" });

  const back = await enter(testSite, await signedOut.account.signIn.mutate({ login: bob.name, password: PASSWORD }));
  await back.api.settings.deleteAccount.mutate({ password: PASSWORD });
  const [report] = await reports();
  expect(report).toMatchObject({ by: ann.name, about: bob.name, aboutId: null, isSuspended: false, reason: "Rude" });
  await admin.closeReport.mutate({ id: report.id });
  expect((await admin.audit.query({})).items[0].text).toBe(`Closed a report about ${bob.name}.`);
});

test("requests by and about an account that is being deleted succeed or are refused", async () => {
  const other = await person();
  for (let round = 0; round < 6; round++) {
    const { id, api } = await signUp(testSite);
    await site.db.user.update({ where: { id }, data: { passwordHash: null } });
    const answers = await Promise.all(
      [
        api.settings.deleteAccount.mutate({}),
        ...times(2, () => [
          api.account.me.query(),
          api.settings.createToken.mutate({ name: "Script" }),
          api.settings.set.mutate({ isOnLeaderboards: false }),
          api.settings.startVacation.mutate({ days: 1 }),
          other.api.people.setBlocked.mutate({ userId: id, blocked: true }),
        ]).flat(),
      ].map(answerTo),
    );
    expect(answers[0]).toBe("OK");
    expect(answers.filter((answer) => !/^(OK|UNAUTHORIZED|NOT_FOUND|CONFLICT)/.test(answer))).toEqual([]);
  }
});

test("the audit log stores keys, and still shows entries that were stored as sentences", async () => {
  await site.db.auditEntry.create({ data: { at: site.now(), actor: "Old", topic: "site", text: "Suspended {x}." } });
  const { name } = await person({ admin: true });
  expect((await admin.audit.query({})).items.slice(0, 2)).toMatchObject([
    { actor: "The command line", text: `Added ${name} as an admin.`, key: "audit:addedAdmin", params: { name } },
    { actor: "Old", text: "Suspended {x}.", key: null },
  ]);
  expect(await site.db.auditEntry.count({ where: { text: { not: null } } })).toBe(1);
});

test("a search for people takes % and _ literally", async () => {
  await person({ name: "under_score" });
  const found = async (search: string) => (await admin.users.query({ search })).map(({ name }) => name);
  expect([await found("_"), await found("%"), await found("\\")]).toEqual([["under_score"], [], []]);
});

test("while registration is closed, an admin can add somebody, who signs in by link", async () => {
  await admin.setRegistration.mutate({ isOpen: false });
  expect(await signedOut.account.registration.query()).toEqual({ isOpen: false });
  const cy = newIdentity();
  await admin.addUser.mutate(cy);
  expect(await answerTo(admin.addUser.mutate({ ...cy, name: "Other" }))).toMatch(/^CONFLICT: .*has an account already/);
  const token = await askForLink(testSite, "signIn", cy.email);
  expect(await enter(testSite, await signedOut.account.signInWithLink.mutate({ token }))).toMatchObject(cy);
});
