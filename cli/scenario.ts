import { once } from "node:events";
import { playScenario } from "@/games/scenario/scenario";
import { messageOf } from "../server/platform/errors";
import { readLines, TOO_LONG } from "./read-lines";

const LONGEST_LINE = 4_000_000;

function parseLine(line: string | typeof TOO_LONG): unknown {
  if (line === TOO_LONG) throw new Error(`A line may have ${LONGEST_LINE} characters at most.`);
  try {
    return JSON.parse(line.trim());
  } catch (error) {
    throw new Error(`Not JSON (each scenario must be on one line): ${messageOf(error)}`);
  }
}

export async function runScenarios(): Promise<void> {
  // The reader has what it wanted, as with `| head`.
  process.stdout.on("error", () => process.exit());
  let number = 0;
  for await (const line of readLines(process.stdin, LONGEST_LINE)) {
    number++;
    if (line !== TOO_LONG && line.trim() === "") continue;
    let result: unknown;
    try {
      result = playScenario(parseLine(line));
    } catch (error) {
      result = { error: messageOf(error) };
      console.error(`Line ${number}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
    if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, "drain");
  }
}
