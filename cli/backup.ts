import { constants } from "node:os";
import type { Command } from "commander";

const SECRET_NOTE = `AUTH_SECRET is not in a backup. Without the old one, browsers must sign in again and old unsubscribe links
stop working; passwords and API tokens work as before.`;

async function runBackup(file: string): Promise<void> {
  const [{ loadConfig }, { writeBackup }] = await Promise.all([
    import("../server/platform/config"),
    import("../server/backup/write-backup"),
  ]);
  // By way of `exit`, which removes the unfinished file.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  await writeBackup(loadConfig(), file);
  console.log(`Backed up to ${file}.`);
}

async function runRestore(file: string): Promise<void> {
  const [{ loadConfig }, { restoreBackup }] = await Promise.all([
    import("../server/platform/config"),
    import("../server/backup/restore-backup"),
  ]);
  const { createdAt } = await restoreBackup(loadConfig(), file);
  console.log(`Restored the site as it was at ${createdAt}.\n${SECRET_NOTE}`);
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("write all data to a file; works while the site runs")
    .argument("<file>", "where to write it; a file that is there is replaced")
    .addHelpText("after", `\n${SECRET_NOTE}`)
    .action(runBackup);

  program
    .command("restore")
    .description("load a backup into an empty database of either kind")
    .argument("<file>", "a backup from this release or an earlier one")
    .addHelpText("after", `\n${SECRET_NOTE}`)
    .action(runRestore);
}
