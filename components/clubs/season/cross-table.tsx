import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { hasWon } from "./names";

/** A larger league's cross-table is only in its CSV file. */
const MOST_PLAYERS = 44;
const TONES = ["bg-bad-soft", "bg-warn-soft", "bg-good-soft"];

export const hasCrossTable = ({ format, standings, fromRound }: SeasonView): boolean =>
  format === "sameDeal" || (format === "league" && fromRound === 1 && standings.length <= MOST_PLAYERS);

/** The points of one entrant against another. A later leg replaces an earlier one. */
function tabulate({ pairings }: SeasonView): Map<string, number | null> {
  const points = new Map<string, number | null>();
  for (const pairing of pairings) {
    const { first, second, result } = pairing;
    if (second === null) continue;
    const of = (entrant: number): number | null =>
      result === null ? null : result === "tie" || result === "unplayed" ? 1 : hasWon(pairing, entrant) ? 2 : 0;
    points.set(`${first}:${second}`, of(first)).set(`${second}:${first}`, of(second));
  }
  return points;
}

/** The names stay in place while the rest scrolls sideways. */
export function CrossTable({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { standings, deals } = season;
  const isLeague = season.format === "league";
  const against = tabulate(season);
  const cellsOf = (entrant: number): (number | null | undefined)[] =>
    isLeague
      ? standings.map((other) => against.get(`${entrant}:${other.entrant}`))
      : deals.map(({ points }) => points?.[entrant]);
  const caption = t(isLeague ? "seasons:cross.league" : "seasons:cross.deals");
  return (
    <>
      <p className="text-sm text-muted">{caption}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div tabIndex={0} className="relative overflow-x-auto">
        <table aria-label={caption} className="text-center text-sm tabular-nums">
          <thead className="text-muted">
            <tr>
              <th scope="col" className="sticky left-0 bg-card text-left font-normal">
                {t("seasons:standings.player")}
              </th>
              {(isLeague
                ? standings.map(({ name }) => t.player(name))
                : deals.map(({ round }) => t("seasons:round", { round }))
              ).map((label, column) => (
                <th key={column} scope="col" aria-label={label} title={label} className="min-w-8 py-1 font-normal">
                  {column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ entrant, name }, row) => (
              <tr key={entrant}>
                <th scope="row" className="sticky left-0 max-w-36 truncate bg-card py-1.5 pr-2 text-left">
                  {isLeague && <span className="mr-1.5 font-normal text-muted">{row + 1}</span>}
                  {t.player(name)}
                </th>
                {cellsOf(entrant).map((points, column) => (
                  <td
                    key={column}
                    className={clsx(
                      "border border-line",
                      isLeague && (row === column ? "bg-line" : TONES[points ?? -1]),
                    )}
                  >
                    {points}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
