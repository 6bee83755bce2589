import { stringify } from "csv-stringify/sync";
import type { Caller } from "@/server/accounts/authenticate";
import { resultFor } from "@/server/matches/store/record-result";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { isOpened } from "@/server/matches/views/recall";
import type { MatchSummary } from "@/server/matches/views/schemas";
import { queueLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { browseHistory } from "./browse";
import { exportMatch } from "./export-match";

async function* finishedMatches(site: Site, caller: Caller): AsyncGenerator<MatchSummary> {
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await browseHistory(site, caller, { cursor, limit: 100 });
    yield* page.items;
    cursor = page.nextCursor;
  }
}

// The file is read by programs too, so its headings and values are the same in every language.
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
  "Left early",
];

/** Text that could pass for a formula is defused. */
export const csvLine = (cells: readonly unknown[]): string =>
  stringify([cells], { escape_formulas: true, record_delimiter: "windows" });

/** With a byte-order mark for spreadsheets. */
async function* historyAsCsv(site: Site, caller: Caller): AsyncGenerator<string> {
  yield `\ufeff${csvLine(COLUMNS)}`;
  for await (const { id, updatedAt, game, ruleset, players, you, outcome, scores, isRated } of finishedMatches(
    site,
    caller,
  )) {
    if (you === null || !outcome) continue;
    const byRank = players
      .map((player, seat) => ({ ...player, seat, rank: outcome.ranks[seat] ?? 0 }))
      .sort((a, b) => a.rank - b.rank);
    const opponents = byRank.flatMap(({ name, seat }) => (seat === you ? [] : `${name} (${scores[seat]})`)).join(" / ");
    const leavers = byRank.flatMap(({ name, hasLeft }) => (hasLeft ? name : [])).join(" / ");
    const standing = [resultFor(outcome, you), outcome.ranks[you], scores[you]];
    const ended = updatedAt.slice(0, 19).replace("T", " ");
    yield csvLine([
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
      `${site.url}/m/${id}`,
      leavers,
    ]);
  }
}

async function* recordsAsJson(site: Site, caller: Caller): AsyncGenerator<string> {
  let separator = "";
  yield "[";
  for await (const { id } of finishedMatches(site, caller)) {
    const match = await reloadMatch(site.db, id);
    if (!isOpened(site, match)) continue;
    const record = await queueLongWork(site, caller.id, async () => JSON.stringify(await exportMatch(site, match)));
    yield `${separator}\n${record}`;
    separator = ",";
  }
  yield "\n]\n";
}

export interface Download {
  readonly type: string;
  write(site: Site, caller: Caller): AsyncGenerator<string>;
}

export const HISTORY_DOWNLOADS: ReadonlyMap<string, Download> = new Map([
  ["history.csv", { type: "text/csv; charset=utf-8", write: historyAsCsv }],
  ["records.json", { type: "application/json", write: recordsAsJson }],
]);
