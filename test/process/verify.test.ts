import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "@/server/platform/paths";
import { run, testFolder } from "../support/command";

const text = readFileSync(path.join(packageRoot, "games/record/fixtures/platypus-quick-board.json"), "utf8");

function verify(content, ...options) {
  const file = path.join(testFolder(), "record.json");
  writeFileSync(file, content);
  return run(["verify", file, ...options], { DATABASE_URL: "not even an address" });
}

test("a record verifies with no database, in UTF-16 too", async () => {
  const ended = await verify(Buffer.from(`\ufeff${text}`, "utf16le"), "--commitment", JSON.parse(text).commitment);
  expect(ended).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^The seed, the deal, all \d+ moves and the scores hold/),
    stderr: "",
  });
});

test("a changed record, or none, fails with the cause", async () => {
  expect(await verify(text.replace('"seed":"', '"seed":"0'))).toEqual({
    code: 1,
    stdout: "",
    stderr: "The seed does not hash to the commitment.\n",
  });
  expect(await run(["verify", "nowhere.json"])).toMatchObject({
    code: 1,
    stderr: "Cannot read nowhere.json: there is no such file.\n",
  });
});
