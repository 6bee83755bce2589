import { type Chart, formatPoint, type SimulationReport } from "@/games/lab";
import { english } from "@/messages/languages";

function formatChart({ title, categoryLabel, categories, series, unit }: Chart): string {
  const columns = [
    [categoryLabel, ...categories],
    ...series.map(({ label, points }) => [
      label,
      ...points.map((point) => (point ? formatPoint(english, point, unit) : "–")),
    ]),
  ].map((cells, column) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (column === 0 ? cell.padEnd(width) : cell.padStart(width)));
  });
  const rows = Array.from({ length: categories.length + 1 }, (_, row) => columns.map((cells) => cells[row]));
  return [title, ...rows.map((cells) => `  ${cells.join("   ")}`)].join("\n");
}

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function formatReport(title: string, report: SimulationReport): string {
  const {
    games,
    seats,
    strength,
    seed,
    meanTurns,
    meanScore,
    meanLeadChanges,
    meanHandOvers,
    actionShare,
    warnings,
    charts,
  } = report;
  const means = [
    `${meanTurns.toFixed(1)} turns`,
    `${meanScore.toFixed(1)} points a player`,
    ...(seats > 1 ? [`${meanLeadChanges.toFixed(1)} lead changes`, `${meanHandOvers.toFixed(1)} hand-overs`] : []),
  ];
  const summary = [
    `${title}: ${count(games, "game")}, ${count(seats, `${strength} bot`)}, seed ${seed}`,
    `On average: ${means.join(", ")}. ± gives a 95% confidence interval.`,
    ...(actionShare === undefined ? [] : [`Turns with an action: ${(100 * actionShare).toFixed(1)}%.`]),
    ...warnings.map(({ text }) => `Warning: ${text}`),
  ];
  return [summary.join("\n"), ...charts.map(formatChart)].join("\n\n");
}
