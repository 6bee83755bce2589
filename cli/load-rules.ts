import { createReadStream } from "node:fs";
import type { Game } from "@/games/game";
import { describeIssues } from "@/games/issues";
import { MOST_RULESET_BYTES, RULESET_TOO_LARGE, readRulesetFile } from "@/games/ruleset-file";
import { codeOf, messageOf } from "../server/errors";
import { createDecoder } from "../server/text-encoding";

/** UTF-16 takes twice the bytes for the same text, and its mark two more. */
const MOST_BYTES = 2 * MOST_RULESET_BYTES + 2;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    // One byte more than is allowed tells that a file is too large, without reading it all.
    for await (const chunk of createReadStream(path, { end: MOST_BYTES })) chunks.push(chunk);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${REASONS[codeOf(error) ?? ""] ?? messageOf(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > MOST_BYTES) throw new Error(RULESET_TOO_LARGE);
  return createDecoder(bytes).decode(bytes);
}

/** Classic, changed by the settings in the file if there is one. */
export async function loadRules(game: Game, path: string | undefined): Promise<unknown> {
  const file = path === undefined ? { rules: {} } : readRulesetFile(await readText(path));
  if (file.game !== undefined && file.game !== game.id) {
    throw new Error(`${path} is a ruleset for ${JSON.stringify(file.game.slice(0, 40))}, not for ${game.id}.`);
  }
  const parsed = game.rulesSchema.safeParse(file.rules);
  if (!parsed.success) throw new Error(`${path}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}
