import type { ServerResponse } from "node:http";
import { listLoops } from "@/server/platform/liveness";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { waitAtMost } from "@/server/platform/wait";
import { sendJson } from "./respond";

export const PROBE_LIMIT: number = 4 * SECOND;

export type DatabaseState = "up" | "readOnly" | "down";

const probesOf = perSite((): { current?: Promise<DatabaseState> } => ({}));

async function probe({ pool }: Site): Promise<DatabaseState> {
  const asked = pool.query<{ transaction_read_only: string }>("SHOW transaction_read_only");
  const answer = await waitAtMost(PROBE_LIMIT, asked).catch(() => undefined);
  if (!answer) return "down";
  return answer.rows[0]?.transaction_read_only === "off" ? "up" : "readOnly";
}

/** Requests that come together share one query, so that a flood of them cannot use up the pool. */
export function checkDatabase(site: Site): Promise<DatabaseState> {
  const probes = probesOf(site);
  probes.current ??= probe(site).finally(() => {
    probes.current = undefined;
  });
  return probes.current;
}

export async function answerHealth(site: Site, response: ServerResponse): Promise<void> {
  const failing = (await checkDatabase(site)) === "up" ? [] : ["database"];
  for (const { name, isStalled } of listLoops(site)) if (isStalled) failing.push(name);
  if (failing.length === 0) sendJson(response, 200, { ok: true });
  else sendJson(response, 503, { ok: false, failing });
}
