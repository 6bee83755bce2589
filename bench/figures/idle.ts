import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/server/platform/time";
import { format, makeMany } from "../harness/numbers";
import { cpuTime, residentMegabytes } from "../harness/usage";
import type { Bench, Findings } from "./bench";

const CONNECTIONS = 5000;
const TABS = 4;
const MATCHES = CONNECTIONS / (2 * TABS);
const CONNECTIONS_OF_PLAYER = 16;
const PAIRS = Math.ceil((MATCHES * TABS) / CONNECTIONS_OF_PLAYER);
const MEGABYTES_ALLOWED = 600;
const PATIENCE = 10 * SECOND;

export async function measureIdleConnections(bench: Bench): Promise<Findings> {
  const ours = await bench.ours();
  // A site in use has its pages loaded too.
  await (await fetch(`${ours.url}/rules/platypus`)).text();
  const before = residentMegabytes(ours.pid);
  const matches = await makeMany(MATCHES, (index) => ours.openMatch(index % PAIRS, { tabs: TABS }));
  await ours.settle();

  const cpuBefore = cpuTime(ours.pid);
  await sleep(bench.measureMs);
  const idleShare = (cpuTime(ours.pid) - cpuBefore) / bench.measureMs;
  const held = residentMegabytes(ours.pid);

  const counts = await makeMany(MATCHES, async (index) => {
    const match = matches[index] as (typeof matches)[number];
    await match.move();
    // Closing a connection ends the wait for it, as not reached.
    const giveUp = setTimeout(match.close, PATIENCE);
    return match.countReached().finally(() => clearTimeout(giveUp));
  });
  const reached = counts.reduce((sum, count) => sum + count, 0);
  const after = residentMegabytes(ours.pid);
  const megabytes = Math.max(held, after);
  for (const match of matches) match.close();

  return {
    figures: [
      {
        name: `Server memory with ${format(CONNECTIONS)} idle live connections`,
        ours: `${format(megabytes)} MB`,
        reference: `before them: ${format(before)} MB`,
        goal: { text: `under ${MEGABYTES_ALLOWED} MB`, isMet: megabytes < MEGABYTES_ALLOWED },
      },
      {
        name: "Idle live connections that a move reached",
        ours: format(reached),
        reference: "",
        goal: { text: `all ${format(CONNECTIONS)}`, isMet: reached === CONNECTIONS },
      },
    ],
    detail: `The idle connections took ${format(100 * idleShare, 1)}% of a core. The server had ${format(held)} MB while they idled, and ${format(after)} MB after the moves.`,
  };
}
