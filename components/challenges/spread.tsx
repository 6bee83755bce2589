import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { formatScore } from "./wording";

/** How many players scored how much, best first, with the viewer's band marked. */
export function Spread({ challenge: { spread, own, bot } }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  if (spread.length < 2) return null;
  const most = Math.max(...spread.map(({ count }) => count));
  const isMargin = bot !== null;
  const ownScore = isMargin && own?.status !== "finished" ? undefined : own?.result?.score;
  return (
    <table className="w-full text-sm">
      <caption className="mb-1 text-left text-base font-bold">{t("challenges:spread.title")}</caption>
      <tbody>
        {spread.toReversed().map(({ from, to, count }) => {
          const isOwn = ownScore !== undefined && ownScore >= from && ownScore <= to;
          const ends = { from: formatScore(t, from, isMargin), to: formatScore(t, to, isMargin) };
          return (
            <tr key={from}>
              <th scope="row" className="w-0 pr-2 text-right font-normal whitespace-nowrap text-muted tabular-nums">
                {from === to ? ends.from : t("challenges:spread.band", ends)}
              </th>
              <td className="flex items-center gap-1.5 py-0.5">
                <span
                  aria-hidden
                  style={{ width: `${(65 * count) / most}%` }}
                  className={clsx("h-4 min-w-0.5 rounded forced-colors:border", isOwn ? "bg-accent" : "bg-edge")}
                />
                <span className={clsx("whitespace-nowrap", isOwn && "font-bold")}>
                  {isOwn ? t("challenges:spread.withYou", { count }) : t.number(count)}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
