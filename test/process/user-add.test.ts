import path from "node:path";
import { expect, test } from "vitest";
import { lockFolder } from "@/server/platform/db/folder-lock";
import { apiClient } from "../support/client";
import { accountFrom, launch, readyDataDir, run, startServing, testFolder, userAdd } from "../support/command";

test("user add works on a new folder and while the site runs, several at once, and refuses duplicates", async () => {
  const settings = { DATA_DIR: path.join(testFolder(), "new folder") };
  const add = async (name: string) => ({ name, ...accountFrom(await run(userAdd(name), settings)) });
  const before = await Promise.all(["Ann", "Bob"].map(add));
  const { url } = await startServing(settings);
  const during = await Promise.all(["Cy", "Di", "Ed"].map(add));
  for (const { name, id, token } of [...before, ...during]) {
    const email = `${name.toLowerCase()}@example.com`;
    expect(await apiClient(url, token).account.me.query()).toMatchObject({
      id,
      name,
      email,
      verified: true,
      isAdmin: false,
    });
  }

  for (const [args, stderr] of [
    [userAdd("ANN", "other@example.com"), "The name ANN is taken.\n"],
    [userAdd("Other", "ANN@example.com"), "The address ann@example.com has an account already.\n"],
    [
      userAdd("Other", "a@example.com,b@example.com"),
      expect.stringMatching(/^Give exactly one plain email address.*\n$/),
    ],
  ] as const) {
    expect(await run(args, settings)).toEqual({ code: 1, stdout: "", stderr });
  }
});

test("with a very long DATA_DIR, user add waits quietly for its turn, and the lock holds", async () => {
  const settings = { DATA_DIR: readyDataDir("long ".repeat(40).trim()) };
  const lock = await lockFolder(settings.DATA_DIR);
  let asked = 0;
  lock.server.on("request", () => asked++);
  const waiting = launch(userAdd("Ann"), settings);
  await expect.poll(() => asked).toBeGreaterThan(6);
  await lock.release();
  accountFrom(await waiting.ended);

  const { url } = await startServing(settings);
  const { token } = accountFrom(await run(userAdd("Bob"), settings));
  expect(await apiClient(url, token).account.me.query()).toMatchObject({ name: "Bob" });
  expect((await run(["serve"], { ...settings, PORT: "0" })).stderr).toMatch(/^Another Afterimage process/);
});
