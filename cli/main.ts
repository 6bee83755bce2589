import { Command, Option } from "commander";
import { STRENGTHS } from "@/games/bots";
import { version } from "../package.json";
import { messageOf } from "../server/platform/errors";
import { addBackupCommands } from "./backup";
import type { SimulateInput } from "./simulate";

// Each command loads its own code, so that those that need no database start at once.
const program = new Command("afterimage")
  .description("Memory games to play with friends who are not online at the same time.")
  .version(version);

program
  .command("serve")
  .description("migrate the database, then serve the site and run background work")
  .addOption(new Option("--dev").hideHelp())
  .addHelpText("after", "\nSettings come from the environment or .env; docs/hosting.md lists them.")
  .action(async ({ dev = false }: { dev?: boolean }) => (await import("./serve")).runServe(dev));

program
  .command("user")
  .description("manage accounts")
  .command("add")
  .description('create a verified account and print {"id", "token"}, with a new API token')
  .requiredOption("--name <name>", "the name that other players see")
  .requiredOption("--email <address>", "the account's email address")
  .option("--admin", "make it an admin")
  .action(async (input: { name: string; email: string; admin?: boolean }) => {
    const [{ loadConfig }, { runOperation }] = await Promise.all([
      import("../server/platform/config"),
      import("../server/operations"),
    ]);
    console.log(JSON.stringify(await runOperation(loadConfig(), "addUser", input)));
  });

program
  .command("scenario")
  .description("play scenarios from standard input, one JSON object a line; needs no database")
  .addHelpText("after", "\ndocs/commands.md describes the format.")
  .action(async () => (await import("./scenario")).runScenarios());

program
  .command("simulate")
  .description("let bots play many games and report on the rules; needs no database")
  .requiredOption("--game <id>", "the game to play, such as platypus or cascade")
  .requiredOption("--seats <n>", "how many bots play in each game")
  .requiredOption("--games <n>", "how many games to play")
  .option("--rules <file>", "changes to Classic: a JSON object of settings, or an exported ruleset")
  .option("--seed <text>", "the same seed gives the same report (default: a random one, which is printed)")
  .addOption(new Option("--strength <id>", "the bots' strength (default: sharp)").choices(STRENGTHS))
  .option("--compare <n>", "also compare the strengths, in this many games for each pair (solo: for each strength)")
  .option("--json", "print the report as one JSON object")
  .addHelpText("after", "\ndocs/lab.md defines each figure.")
  .action(async (input: SimulateInput) => (await import("./simulate")).runSimulate(input));

program
  .command("verify")
  .description("check an exported record: its commitment, deal, moves and scores; needs no database")
  .argument("<file>", "the record")
  .option("--commitment <hash>", "the commitment that you noted at the start of the match")
  .action(async (file: string, { commitment }: { commitment?: string }) =>
    (await import("./verify")).runVerify(file, commitment),
  );

addBackupCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
