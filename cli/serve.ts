import { existsSync } from "node:fs";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { issueFirstAdminLink } from "../server/accounts/first-admin";
import { nextPages } from "../server/pages/start-pages";
import { loadConfig } from "../server/platform/config";
import { SetupError } from "../server/platform/errors";
import { packageRoot } from "../server/platform/paths";
import { serve } from "../server/serve";

export async function runServe(dev: boolean): Promise<void> {
  // On a machine with much memory, V8 would otherwise let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  const config = loadConfig();
  if (!dev && !existsSync(path.join(packageRoot, ".next", "BUILD_ID"))) {
    throw new SetupError("The pages are not built yet; run npm run build.");
  }
  const database = config.databaseUrl ? "the Postgres server" : `the embedded database in ${config.dataDir}`;
  console.log(`Opening and migrating ${database}…`);
  const { site, stop } = await serve(config, nextPages(dev));

  // The handlers stay in place, because npm passes a terminal's Ctrl-C on and the signal comes twice.
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve))
    .then(stop)
    .then(() => process.exit(0));

  if (!config.smtpUrl) {
    site.say(`No SMTP_URL is set: emails go to ${path.join(config.dataDir, "mail")}, and their links appear here.`);
  }
  const adminLink = await issueFirstAdminLink(site);
  if (adminLink) site.say(`There is no admin yet. To become the first, open this within an hour:\n  ${adminLink}`);
  site.say(`Afterimage is ready at ${site.url}`);
}
