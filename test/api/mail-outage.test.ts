import { afterEach, expect, test, vi } from "vitest";
import { HOUR } from "@/server/platform/time";
import { tokenIn } from "../support/accounts";
import { dumpTables } from "../support/database";
import { addOneTurnRuleset, newTable, openMatch, passTurn, seat } from "../support/matches";
import { closedPort } from "../support/ports";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite({ TURN_EMAIL_DELAY_SECONDS: "0" });
const { site, mail, person, inbox, advance, settle, signedOut } = testSite;

const subjects = async (email: string): Promise<string[]> => (await inbox(email)).map(({ subject }) => subject).sort();

function recover(): void {
  vi.restoreAllMocks();
  mail.recover();
}
afterEach(recover);

test.each(["dead", "hang", "refuse", "rejectRecipient"] as const)(
  "moves go on and no email is lost when the mail server's trouble is: %s",
  async (trouble) => {
    const { id, first, second } = await newTable(testSite);
    await settle();
    const connections = mail.connections();
    if (trouble !== "dead") mail.misbehave(trouble);
    else vi.spyOn(site.config, "smtpUrl", "get").mockReturnValue(`smtp://127.0.0.1:${await closedPort()}`);

    await passTurn(first, id);
    if (trouble === "hang") await expect.poll(mail.connections).toBeGreaterThan(connections);
    else await settle();
    expect(await site.db.job.findMany()).toMatchObject([
      { attempts: 1, lastError: trouble === "hang" ? null : expect.any(String) },
    ]);
    recover();
    await advance(HOUR);
    expect(await subjects(second.email)).toEqual([
      expect.stringMatching(/has started/),
      expect.stringMatching(/^Your turn/),
    ]);
    expect(await site.db.job.count()).toBe(0);
  },
);

test("after an outage, only what is still true is sent", async () => {
  const [host, withdrawn, joined, decliner] = [await person(), await person(), await person(), await person()];
  mail.misbehave("refuse");
  const { id, first, second } = await newTable(testSite);
  for (const player of [first, second, first, second]) await passTurn(player, id);
  const over = await seat([await person(), await person()], { rulesetId: await addOneTurnRuleset(testSite) });
  await passTurn(over.first, over.id);
  await host.api.match.cancel.mutate({ id: (await openMatch(host, { invite: [withdrawn.email] })).id });
  const table = await openMatch(host, { seats: 3, invite: [decliner.name] });
  await decliner.api.match.decline.mutate({ id: table.id });
  await host.api.match.invite.mutate({ id: table.id, invite: [joined.name] });
  await joined.api.match.accept.mutate({ id: table.id });
  await settle();

  recover();
  await advance(HOUR);
  expect((await subjects(first.email)).filter((subject) => subject.startsWith("Your turn"))).toHaveLength(1);
  expect((await subjects(second.email)).filter((subject) => subject.startsWith("Your turn"))).toEqual([]);
  expect(await subjects(over.first.email)).toEqual([expect.stringMatching(/result/)]);
  for (const { email } of [host, withdrawn, joined, decliner]) expect(await subjects(email)).toEqual([]);
});

test("a resent email keeps its Message-ID, and its link is fresh and was never in the database", async () => {
  const { email } = newIdentity();
  mail.misbehave("failAfterData");
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email });
  await settle();
  const [failed] = mail.failed;
  if (!failed) throw new Error("The email was not tried.");
  expect((await dumpTables(site)) + testSite.logged.join()).not.toContain(tokenIn(failed));
  expect(await dumpTables(site, ["Job"])).not.toContain("http");

  recover();
  await advance(HOUR / 2);
  const sent = await mail.next(email);
  expect(sent.messageId).toBe(failed.messageId);
  expect(await signedOut.account.signInOffer.query({ token: tokenIn(sent) })).toMatchObject({ email });
});
