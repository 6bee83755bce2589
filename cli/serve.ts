import { existsSync } from "node:fs";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { issueFirstAdminLink } from "../server/accounts/first-admin";
import { nextPages } from "../server/pages/start-pages";
import { loadConfig } from "../server/platform/config";
import { SetupError } from "../server/platform/errors";
import { packageRoot } from "../server/platform/paths";
import { SECOND } from "../server/platform/time";
import { type RunningSite, serve } from "../server/serve";

/** Less than the 30 s after which the systemd unit and compose.yaml kill the process. */
const STOP_LIMIT = 15 * SECOND;

/** Whatever was acknowledged is committed already, so nothing is lost by leaving without a clean stop. */
async function stopAndExit({ site, stop }: RunningSite): Promise<never> {
  const giveUp = (err: unknown): never => {
    site.log.error({ err }, "The site did not stop cleanly");
    process.exit(1);
  };
  setTimeout(() => giveUp(new Error(`Stopping took more than ${STOP_LIMIT / SECOND} s.`)), STOP_LIMIT);
  await stop().catch(giveUp);
  process.exit(0);
}

export async function runServe(dev: boolean): Promise<void> {
  // If whatever reads the output goes away, Next.js would report each failed write by writing again, for ever.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  // On a machine with much memory, V8 would otherwise let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  const config = loadConfig();
  if (!dev && !existsSync(path.join(packageRoot, ".next", "BUILD_ID"))) {
    throw new SetupError("The pages are not built yet; run npm run build.");
  }
  const database = config.databaseUrl ? "the Postgres server" : `the embedded database in ${config.dataDir}`;
  console.log(`Opening and migrating ${database}…`);
  const running = await serve(config, nextPages(dev));
  const { site } = running;

  // The handlers stay in place, because npm passes a terminal's Ctrl-C on and the signal comes twice.
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve)).then(() => stopAndExit(running));

  if (!config.smtpUrl) {
    site.say(`No SMTP_URL is set: emails go to ${path.join(config.dataDir, "mail")}, and their links appear here.`);
  }
  const adminLink = await issueFirstAdminLink(site);
  if (adminLink) site.say(`There is no admin yet. To become the first, open this within an hour:\n  ${adminLink}`);
  site.say(`Afterimage is ready at ${site.url}`);
}
