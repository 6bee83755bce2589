import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type Ended, launch, run, testFolder, userAdd } from "../support/command";
import { closedPort, holdPort } from "../support/ports";

function expectOneSentence({ code, stderr }: Ended, opening: string): void {
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect([code, stderr.slice(0, opening.length)]).toEqual([1, opening]);
}

test("a bad setting", async () => {
  expectOneSentence(await run(["serve"], { PORT: "eighty" }), "The setting PORT must be a whole number");
});

test("a bad setting in .env, unless the environment overrides it", async () => {
  const folder = testFolder();
  writeFileSync(path.join(folder, ".env"), "PORT=eighty\r\nSMTP_URL=nowhere\r\n");
  expectOneSentence(await launch(["serve"], { PORT: "0" }, folder).ended, "The setting SMTP_URL must be");
});

test("a folder called .env is not taken for settings", async () => {
  const folder = testFolder();
  mkdirSync(path.join(folder, ".env"));
  expectOneSentence(await launch(["serve"], { PORT: "eighty" }, folder).ended, "The setting PORT");
});

test("a busy port", async () => {
  const { port, release } = await holdPort();
  onTestFinished(async () => void (await release()));
  expectOneSentence(await run(["serve"], { PORT: String(port) }), `Port ${port} is in use`);
});

test.each([[["serve"]], [userAdd("Ann")]])("an unreachable database, for %j", async (args) => {
  const host = `127.0.0.1:${await closedPort()}`;
  const ended = await run(args, { PORT: "0", DATABASE_URL: `postgres://ann:hunter2@${host}/games` });
  expectOneSentence(ended, `Cannot reach the database ${host}/games`);
  expect(ended.stdout + ended.stderr).not.toContain("hunter2");
});

test("a DATA_DIR that is a file", async () => {
  const file = path.join(testFolder(), "file");
  writeFileSync(file, "");
  expectOneSentence(await run(["serve"], { PORT: "0", DATA_DIR: file }), `Cannot write to ${file}`);
});
