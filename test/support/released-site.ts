import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, inject, vi } from "vitest";
import { restoreBackup } from "@/server/backup/restore-backup";
import { parseConfig } from "@/server/platform/config";
import { apiClient } from "./client";
import { makeScratchFolder, removeFolder } from "./folders";
import { createDatabase } from "./postgres";
import { shareSite } from "./site";

const FIXTURES = path.join(import.meta.dirname, "..", "api", "fixtures");

/** Starts a site on a release's backup, at the moment when that release was stopped. */
export async function shareReleasedSite(name: string) {
  const released = JSON.parse(readFileSync(path.join(FIXTURES, `${name}.json`), "utf8"));
  // Cookies expire by the real date, and the site's clock starts from it. It stands still, or a bot could move at once.
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(released.stoppedAt) });
  const postgresUrl = inject("postgresUrl");
  const settings = {
    DATA_DIR: makeScratchFolder(),
    DATABASE_URL: postgresUrl && (await createDatabase(postgresUrl)),
    APP_URL: released.appUrl,
    AUTH_SECRET: released.secret,
  };
  afterAll(() => {
    vi.useRealTimers();
    removeFolder(settings.DATA_DIR);
  });
  await restoreBackup(parseConfig(settings), path.join(FIXTURES, `${name}.backup`));
  const testSite = await shareSite(settings);
  const person = (who: string) => ({ api: apiClient(testSite.url, undefined, released.people[who]) });
  return { released, testSite, person };
}
