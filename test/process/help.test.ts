import { expect, test } from "vitest";
import { run } from "../support/command";

test.each(["", "serve ", "user ", "user add ", "scenario ", "simulate ", "verify ", "backup ", "restore "])(
  "afterimage %s--help works, even with a bad setting",
  async (words) => {
    expect(await run(`${words}--help`.split(" "), { PORT: "none" })).toEqual({
      code: 0,
      stdout: expect.stringContaining(`Usage: afterimage ${words}[options]`),
      stderr: "",
    });
  },
);

test.each([
  ["dance", "unknown command 'dance'"],
  ["user add --name Ann", "required option '--email <address>' not specified"],
  ["scenario file.jsonl", "too many arguments"],
])("afterimage %s fails with its cause", async (words, cause) => {
  expect(await run(words.split(" "))).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
});
