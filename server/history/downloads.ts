import { stringify } from "csv-stringify/sync";
import type { Caller } from "@/server/accounts/authenticate";
import { resultFor } from "@/server/matches/store/record-result";
import { reloadMatch } from "@/server/matches/views/access";
import { isOpened } from "@/server/matches/views/recall";
import type { MatchSummary } from "@/server/matches/views/schemas";
import { matchUrl } from "@/server/notifications/channels/email/recipients";
import type { Site } from "@/server/platform/site";
import { browseHistory } from "./browse";
import { exportMatch } from "./look-back";

async function* finishedMatches(site: Site, caller: Caller): AsyncGenerator<MatchSummary> {
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await browseHistory(site, caller, { cursor, limit: 100 });
    yield* page.items;
    cursor = page.nextCursor;
  }
}

const COLUMNS = [
  "Ended (UTC)",
  "Game",
  "Ruleset",
  "Version",
  "Players",
  "Seat",
  "Result",
  "Rank",
  "Score",
  "Opponents",
  "Ending",
  "Rated",
  "Link",
];

/** With a byte-order mark for spreadsheets, and with text that could pass for a formula defused. */
async function* historyAsCsv(site: Site, caller: Caller): AsyncGenerator<string> {
  const line = (cells: readonly unknown[]): string =>
    stringify([cells], { escape_formulas: true, record_delimiter: "windows" });
  yield `\ufeff${line(COLUMNS)}`;
  for await (const { id, updatedAt, game, ruleset, players, you, outcome, scores, isRated } of finishedMatches(
    site,
    caller,
  )) {
    if (you === null || !outcome) continue;
    const opponents = players
      .flatMap(({ name }, seat) => (seat === you ? [] : `${name} (${scores[seat]})`))
      .join(" / ");
    const standing = [resultFor(outcome, you), outcome.ranks[you], scores[you]];
    const ended = updatedAt.slice(0, 19).replace("T", " ");
    yield line([
      ended,
      game,
      ruleset.name,
      ruleset.version,
      players.length,
      you + 1,
      ...standing,
      opponents,
      outcome.cause,
      isRated ? "yes" : "no",
      matchUrl(site, { id }),
    ]);
  }
}

async function* recordsAsJson(site: Site, caller: Caller): AsyncGenerator<string> {
  let separator = "";
  yield "[";
  for await (const { id } of finishedMatches(site, caller)) {
    const match = await reloadMatch(site.db, id);
    if (!isOpened(site, match)) continue;
    yield `${separator}\n${JSON.stringify(await exportMatch(site, match))}`;
    separator = ",";
  }
  yield "\n]\n";
}

interface Download {
  readonly type: string;
  write(site: Site, caller: Caller): AsyncGenerator<string>;
}

export const DOWNLOADS: ReadonlyMap<string, Download> = new Map([
  ["history.csv", { type: "text/csv; charset=utf-8", write: historyAsCsv }],
  ["records.json", { type: "application/json", write: recordsAsJson }],
]);
