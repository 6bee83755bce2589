import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";

/** With `top`, it shows only that many rows and the reader's own. */
export function Standings({ season, top }: { season: SeasonView; top?: number }): ReactNode {
  const t = useWords();
  const { standings, entrants, you } = season;
  const rows = standings.filter(({ entrant }, index) => top === undefined || index < top || entrant === you);
  const isWhole = top === undefined;
  const hasTieBreak = isWhole && season.format === "league";
  const struck = entrants.filter((_, number) => !standings.some(({ entrant }) => entrant === number));
  return (
    <>
      <table aria-label={t("seasons:standings.title")} className="w-full text-right tabular-nums">
        <thead className="text-sm text-muted">
          <tr className="*:px-1.5 *:py-1 *:font-normal *:whitespace-nowrap">
            <th scope="col" className="w-6">
              <span className="sr-only">{t("seasons:standings.rank")}</span>
            </th>
            <th scope="col" className="w-full text-left">
              {t("seasons:standings.player")}
            </th>
            <th scope="col">{t("seasons:standings.played")}</th>
            <th scope="col">{t("seasons:standings.points")}</th>
            {hasTieBreak && <th scope="col">{t("seasons:standings.tieBreak")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entrant, rank, name, played, points, tieBreak }) => (
            <tr
              key={entrant}
              className={clsx("border-t border-line *:px-1.5 *:py-2", entrant === you && "bg-accent-soft")}
            >
              <td className="whitespace-nowrap text-muted">{rank}</td>
              <th scope="row" className="text-left wrap-anywhere">
                {t.player(name)}
                {entrants[entrant]?.hasWithdrawn && (
                  <span className="block text-sm font-normal text-muted">{t("seasons:standings.withdrawn")}</span>
                )}
              </th>
              <td>{played}</td>
              <td className="font-bold">{points}</td>
              {hasTieBreak && <td className="whitespace-nowrap text-muted">{t.number(tieBreak ?? 0)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {hasTieBreak && <p className="text-sm text-muted">{t("seasons:standings.tieBreakHelp")}</p>}
      {isWhole && struck.length > 0 && (
        <p className="text-sm text-muted">
          {t("seasons:standings.struck", { names: t.list(struck.map(({ name }) => name)) })}
        </p>
      )}
    </>
  );
}
