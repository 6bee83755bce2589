import type { ReactNode } from "react";
import { useWords } from "#words";
import { AGES, type Memory, recallOf, shareOf, type Tally } from "@/games/review/public";
import { Chart } from "../ui/chart";
import { Figures } from "../ui/figures";

export const sharePoint = (share: number | null): { value: number } | null =>
  share === null ? null : { value: share };

export function MemoryFigures({ memory }: { memory: Pick<Memory, "fromMemory" | "byLuck" | "missed"> }): ReactNode {
  const t = useWords();
  const recall = recallOf(memory);
  return (
    <Figures
      figures={[
        [t("history:memory.recall"), recall === null ? "–" : t.number(recall, { style: "percent" })],
        [t("history:memory.fromMemory"), memory.fromMemory],
        [t("history:memory.byLuck"), memory.byLuck],
        [t("history:memory.missed"), memory.missed],
      ]}
    />
  );
}

export function ForgettingCurve({
  curves,
}: {
  curves: readonly (readonly [label: string, curve: readonly Tally[]])[];
}): ReactNode {
  const t = useWords();
  return (
    <Chart
      title={t("history:memory.curve")}
      description={t("history:memory.curveHelp")}
      categoryLabel={t("history:memory.age")}
      categories={AGES.map(({ label }) => label)}
      series={curves.map(([label, curve]) => ({ label, points: curve.map((tally) => sharePoint(shareOf(tally))) }))}
      unit="share"
    />
  );
}

function toneOf(share: number | null): string {
  if (share === null) return "bg-sunken";
  return share >= 2 / 3 ? "bg-good-soft text-good" : share > 1 / 3 ? "bg-warn-soft text-warn" : "bg-bad-soft text-bad";
}

export function AccuracyMap({ map, columns }: { map: readonly Tally[]; columns: number }): ReactNode {
  const t = useWords();
  const rows = Array.from({ length: map.length / columns }, (_, row) => map.slice(row * columns, (row + 1) * columns));
  return (
    <table className="w-full table-fixed border-separate border-spacing-0.5 self-start text-center text-xs font-bold">
      <caption className="text-left text-base">{t("history:memory.map")}</caption>
      <tbody>
        {rows.map((tallies, row) => (
          <tr key={row}>
            {tallies.map((tally, column) => (
              <td key={column} className={`h-7 rounded-md forced-colors:border ${toneOf(shareOf(tally))}`}>
                {tally.chances > 0 && `${tally.hits}/${tally.chances}`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
