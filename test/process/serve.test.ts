import { expect, onTestFinished, test } from "vitest";
import { apiClient } from "../support/client";
import { accountFrom, readyDataDir, run, startServing, userAdd } from "../support/command";
import { allowingForDowntime } from "../support/downtime";
import { openMatch, passTurn, seat } from "../support/matches";
import { startMailServer } from "../support/smtp";
import { watch } from "../support/stream";

test("after a kill, the match is the same and its queued email still goes", async () => {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  mail.misbehave("refuse");
  // Not UTC, so that a time written without its zone shows.
  const settings = { DATA_DIR: readyDataDir(), SMTP_URL: mail.url, TURN_EMAIL_DELAY_SECONDS: "0", TZ: "Asia/Tokyo" };
  const before = await startServing(settings);
  const player = async (name: string) => {
    const { token } = accountFrom(await run(userAdd(name), settings));
    return { email: `${name}@example.com`, token, api: apiClient(before.url, token) };
  };
  const { id, first, second } = await seat(await Promise.all([player("ann"), player("bob")]));
  await passTurn(first, id);
  const match = await second.api.match.since.query({ id });
  before.child.kill("SIGKILL");
  await before.ended;

  mail.recover();
  const after = await startServing(settings);
  expect(await apiClient(after.url, second.token).match.since.query({ id })).toEqual(allowingForDowntime(match));
  expect((await mail.next(second.email, /^Your turn/, 60_000)).link).toBe(`${after.url}/m/${id}`);
});

test("a first start, from its admin link to a clean stop with a stream open, and the start after it", async () => {
  const settings = { DATA_DIR: readyDataDir() };
  const { url, output, child, ended } = await startServing(settings);
  const [, token = ""] = /\/first-admin\/(\w+)/.exec(output.stdout) ?? [];

  const second = await run(["serve"], { ...settings, PORT: "0" });
  expect([second.code, second.stderr]).toEqual([
    1,
    `Another Afterimage process is using ${settings.DATA_DIR}; stop it, or set another DATA_DIR.\n`,
  ]);

  const byNumber = url.replace("localhost", "127.0.0.1");
  const redirect = await fetch(`${byNumber}/sign-in?next=%2Fm%2Fa`, { redirect: "manual" });
  expect([redirect.status, redirect.headers.get("location")]).toEqual([307, `${url}/sign-in?next=%2Fm%2Fa`]);
  expect((await fetch(`${byNumber}/api/health`, { redirect: "manual" })).status).toBe(200);

  const input = { name: "Ann", email: "ann@example.com", password: "otters juggle pebbles" };
  const { ticket } = await apiClient(url).account.signUp.mutate(input);
  const headers = { cookie: await postToNextAuth(url, "callback/ticket", { ticket }) };
  const api = apiClient(url, undefined, headers);
  await api.account.becomeFirstAdmin.mutate({ token });
  await expect.poll(() => output.stdout).toContain(`Confirm your email address\n  ${url}/verify/`);

  const stream = await watch(url, headers, { id: (await openMatch({ api })).id });
  await stream.next();
  child.kill("SIGTERM");
  const { code, stderr } = await ended;
  // The data folder was made a while before this start, which counts as downtime.
  expect([code, stderr.replace(/^.*downtime back"}\n/gm, "")]).toEqual([0, ""]);

  const again = await startServing(settings);
  expect(again.output.stdout).not.toContain("first-admin");
  const { account } = apiClient(again.url, undefined, headers);
  expect(await account.me.query()).toMatchObject({ name: "Ann", isAdmin: true });
  await postToNextAuth(again.url, "signout", {}, headers.cookie);
  expect(await account.me.query()).toBeNull();
});

test("the site goes on, and stops when told, after whatever read its output has gone", async () => {
  const { url, child, ended } = await startServing({ DATA_DIR: readyDataDir() });
  child.stdout.destroy();
  child.stderr.destroy();
  const { account } = apiClient(url);
  // With no mail server, each of these prints a link.
  for (const name of ["Ann", "Bob", "Cat"]) {
    await account.signUp.mutate({ name, email: `${name}@example.com`, password: "otters juggle pebbles" });
  }
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
  child.kill("SIGTERM");
  expect((await ended).code).toBe(0);
});

/** As next-auth's own client does it. Returns the cookies that were set. */
async function postToNextAuth(url: string, action: string, fields: object, cookie = ""): Promise<string> {
  const cookiesOf = ({ headers }: Response): string =>
    headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const body = new URLSearchParams({ ...fields, ...(await csrf.json()) });
  const headers = { cookie: `${cookiesOf(csrf)}; ${cookie}` };
  return cookiesOf(await fetch(`${url}/api/auth/${action}`, { method: "POST", headers, body, redirect: "manual" }));
}
