import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packageRoot } from "@/server/platform/paths";
import { shareSite } from "../support/site";

const testSite = await shareSite();

test("the example script plays a whole match with a token", async () => {
  const { headers, api } = await testSite.person();
  const script = ["examples/play-match.js", testSite.url, headers.authorization.replace("Bearer ", "")];
  const running = promisify(execFile)(process.execPath, script, { cwd: packageRoot });
  // The bot waits for a clock that only this test moves.
  while (running.child.exitCode === null) await testSite.advance(1500);
  expect((await running).stdout).toMatch(/^Finished: \d+ to \d+\./);
  expect((await api.history.list.query()).items).toHaveLength(1);
});
