import { stringify } from "csv-stringify/sync";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { createPacer, runLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { byEntrant, isDecidedMatch, lastLegs, pointsFor, sidesOf, winnerOf } from "../formats/pairing";
import { dealPoints } from "../formats/same-deal";
import { namesIn } from "./describe-season";
import { loadRecord, requireSeason, type SeasonRecord, standingsOf } from "./load-season";

// The files are read by programs too, so their headings and values are the same in every language.

export const SHEETS = ["standings", "pairings", "crossTable"] as const;
type Sheet = (typeof SHEETS)[number];
type Rows = (string | number | null | undefined)[][];

const standingsSheet = (record: SeasonRecord, names: string[]): Rows => [
  ["Rank", "Name", "Points", "Sonneborn-Berger", "Played", "Won", "Withdrawn"],
  ...standingsOf(record).map(({ rank, entrant, points, tieBreak, played, won }) => {
    return [rank, names[entrant], points, tieBreak, played, won, record.entrants[entrant]?.withdrawal ? "yes" : "no"];
  }),
];

const pairingsSheet = ({ pairings }: SeasonRecord, names: string[]): Rows => [
  ["Round", "Place", "Leg", "First", "Second", "Result", "Winner", "Forfeit"],
  ...pairings.map((pairing) => {
    const { round, slot, leg, first, second, result, forfeited } = pairing;
    const winner = names[winnerOf(pairing) ?? -1];
    return [
      round,
      slot + 1,
      leg + 1,
      names[first],
      names[second ?? -1],
      result ?? "playing",
      winner,
      forfeited.length > 0 ? "yes" : "no",
    ];
  }),
];

/** Each entrant's points against each other one; or, on the same deal, in each round. */
function crossTableSheet(record: SeasonRecord, names: string[]): Rows {
  const standings = standingsOf(record);
  if (record.season.format === "sameDeal") {
    const rounds = record.deals.map(({ places }) => dealPoints(places ?? []));
    return [
      ["Name", ...record.deals.map(({ round }) => `Round ${round}`), "Points"],
      ...standings.map(({ entrant, points }) => [names[entrant], ...rounds.map((round) => round.get(entrant)), points]),
    ];
  }
  const own = byEntrant(names.length, lastLegs(record.pairings).filter(isDecidedMatch));
  return [
    ["Name", ...standings.map(({ entrant }) => names[entrant]), "Points"],
    ...standings.map(({ entrant, points }) => {
      const against = new Map(
        own[entrant]?.map((one) => [sidesOf(one).find((side) => side !== entrant), pointsFor(one, entrant)]),
      );
      return [names[entrant], ...standings.map((other) => against.get(other.entrant)), points];
    }),
  ];
}

const MAKERS = { standings: standingsSheet, pairings: pairingsSheet, crossTable: crossTableSheet };

/** With a byte-order mark for spreadsheets, and with text that could pass for a formula defused. */
export async function exportSeason(
  site: Site,
  t: Translator,
  caller: Caller,
  { id, sheet }: { id: string; sheet: Sheet },
): Promise<{ fileName: string; csv: string }> {
  const { season } = await requireSeason(site.db, caller, id);
  return runLongWork(site, caller.id, async () => {
    const record = await loadRecord(site.db, season);
    const pace = createPacer();
    let csv = "\ufeff";
    for (const row of MAKERS[sheet](record, namesIn(t, record))) {
      csv += stringify([row], { escape_formulas: true, record_delimiter: "windows" });
      await pace();
    }
    return { fileName: `season-${season.number}-${sheet}.csv`, csv };
  });
}
