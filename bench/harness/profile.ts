import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import path from "node:path";
import { format } from "./numbers";
import { markdownTable } from "./report";

/** The functions in which the server spent most of its busy time, not counting what they called. */
export function summariseProfile(file: string): string {
  const { nodes }: Profiler.Profile = JSON.parse(readFileSync(file, "utf8"));
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === "(idle)") continue;
    const place = url && ` ${url.includes("node_modules/") ? url.split("node_modules/").at(-1) : path.basename(url)}`;
    const name = `${functionName || "(anonymous)"}${place && `${place}:${lineNumber + 1}`}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count, 0);
  const busiest = [...hits].sort(([, a], [, b]) => b - a).slice(0, 30);
  const rows = busiest.map(([name, count]) => [`\`${name}\``, `${format((100 * count) / total, 1)}%`]);
  return markdownTable(["Function", "Own time"], rows);
}
