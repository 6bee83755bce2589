import type { ReactNode } from "react";
import { percent } from "@/games/lab/public";
import { AGES, type Memory, recallOf, shareOf, type Tally } from "@/games/review/public";
import { Chart } from "../ui/chart";
import { Figures } from "../ui/figures";

export const sharePoint = (share: number | null): { value: number } | null =>
  share === null ? null : { value: share };

export function MemoryFigures({ memory }: { memory: Pick<Memory, "fromMemory" | "byLuck" | "missed"> }): ReactNode {
  const recall = recallOf(memory);
  return (
    <Figures
      figures={[
        ["Recall", recall === null ? "–" : percent(recall)],
        ["From memory", memory.fromMemory],
        ["By luck", memory.byLuck],
        ["Known, missed", memory.missed],
      ]}
    />
  );
}

export function ForgettingCurve({
  curves,
}: {
  curves: readonly (readonly [label: string, curve: readonly Tally[]])[];
}): ReactNode {
  return (
    <Chart
      title="Forgetting curve, by turns since the tile was seen"
      description="The share of known matches that were taken."
      categoryLabel="Turns since seen"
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
  const rows = Array.from({ length: map.length / columns }, (_, row) => map.slice(row * columns, (row + 1) * columns));
  return (
    <table className="w-full table-fixed border-separate border-spacing-0.5 self-start text-center text-xs font-bold">
      <caption className="text-left text-base">The board, by matches remembered out of those known</caption>
      <tbody>
        {rows.map((tallies, row) => (
          <tr key={row}>
            {tallies.map((tally, column) => (
              <td key={column} className={`h-7 rounded-md ${toneOf(shareOf(tally))}`}>
                {tally.chances > 0 && `${tally.hits}/${tally.chances}`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
