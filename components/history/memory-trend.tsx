import type { ReactNode } from "react";
import { addTallies, recallOf } from "@/games/review/public";
import type { MemoryTrend as Trend } from "@/server/api/types";
import { Chart } from "../ui/chart";
import { Empty } from "../ui/rows";
import { Section } from "../ui/section";
import { counted } from "../ui/words";
import { AccuracyMap, ForgettingCurve, MemoryFigures, sharePoint } from "./memory-charts";

export function MemoryTrend({ trend }: { trend: Trend }): ReactNode {
  const latest = trend.at(-1);
  if (!latest) return <Empty>Finish a match of this game, and see here how your memory develops.</Empty>;
  const total = (key: "fromMemory" | "byLuck" | "missed"): number =>
    trend.reduce((sum, { memory }) => sum + memory[key], 0);
  const half = Math.floor(trend.length / 2);
  const halves = [
    ["Earlier matches", trend.slice(0, half)],
    ["Later matches", trend.slice(half)],
  ] as const;
  const alike = trend.filter(
    ({ columns, memory }) => columns === latest.columns && memory.map.length === latest.memory.map.length,
  );
  return (
    <Section title={trend.length === 1 ? "Your latest game" : `Your latest ${counted(trend.length, "game")}`}>
      <MemoryFigures memory={{ fromMemory: total("fromMemory"), byLuck: total("byLuck"), missed: total("missed") }} />
      <Chart
        title="Recall, match by match"
        description="The share of known matches that you took."
        categoryLabel="Ended"
        categories={trend.map(({ endedAt }) => endedAt.slice(0, 10))}
        series={[{ label: "Recall", points: trend.map(({ memory }) => sharePoint(recallOf(memory))) }]}
        unit="share"
        isLine
      />
      <div className="grid gap-4 md:grid-cols-2">
        <ForgettingCurve
          curves={halves
            .filter(([, part]) => part.length > 0)
            .map(([label, part]) => [label, addTallies(part.map(({ memory }) => memory.curve))])}
        />
        <AccuracyMap columns={latest.columns} map={addTallies(alike.map(({ memory }) => memory.map))} />
      </div>
    </Section>
  );
}
