import { expect, inject, onTestFinished, test } from "vitest";
import { createDatabase } from "@/test/support/postgres";
import { startRelay } from "@/test/support/relay";
import { newIdentity, startSite } from "@/test/support/site";

test("emails go on after the worker's database connections have gone silent", async () => {
  const relay = await startRelay(await createDatabase(inject("postgresUrl") ?? ""));
  const { site, mail, signedOut, settle, logged, stop } = await startSite({ DATABASE_URL: relay.url });
  onTestFinished(() => relay.close().then(stop));
  await settle();
  relay.silence();
  site.signals.emit("jobsQueued");
  await expect.poll(() => logged.join(), { timeout: 60_000 }).toContain("The job queue cannot reach the database");

  const { email } = newIdentity();
  const ask = () => signedOut.account.requestLink.mutate({ purpose: "signIn", email }).then(() => "asked", String);
  await expect.poll(ask, { timeout: 60_000 }).toBe("asked");
  expect(await mail.next(email, /sign in/, 60_000)).toMatchObject({ to: email });
});
