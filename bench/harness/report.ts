export interface Figure {
  readonly name: string;
  readonly ours: string;
  readonly reference: string;
  readonly ratio?: string;
  /** Absent for a figure that is only of interest. */
  readonly goal?: { readonly text: string; readonly isMet: boolean };
}

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export function figureTable(figures: readonly Figure[]): string {
  const rows = figures.map(({ name, ours, reference, ratio = "", goal }) => [
    ...[name, ours, reference, ratio],
    ...(goal ? [goal.text, goal.isMet ? "yes" : "**no**"] : []),
  ]);
  return markdownTable(["Figure", "Afterimage", "Against", "Ratio", "Goal", "Met"], rows);
}
