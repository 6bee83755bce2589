import { setTimeout as sleep } from "node:timers/promises";
import type { BenchMatch, Contender } from "../contenders/contender";
import { makeMany } from "./numbers";
import { cpuTime, ownCpuTime } from "./usage";

export interface Tally {
  /** Of each move, in milliseconds. */
  readonly times: number[];
  elapsedMs: number;
  finishedMatches: number;
  readonly cpuMs: { server: number; postgres: number; generator: number };
}

export const emptyTally = (): Tally => ({
  times: [],
  elapsedMs: 0,
  finishedMatches: 0,
  cpuMs: { server: 0, postgres: 0, generator: 0 },
});

export interface Lanes {
  /** Plays for a while, adding to `tally`. The matches then wait where they are for the next call. */
  run(milliseconds: number, tally: Tally): Promise<void>;
  close(): void;
}

/** For the writes that the peer makes after it has replied. */
const SETTLE_MS = 100;

/** Keeps `count` matches going at once. A match that ends is replaced, on the clock. */
export async function openLanes(contender: Contender, postgresPid: number, count: number, pauseMs = 0): Promise<Lanes> {
  const lanes = await makeMany(count, async (lane) => ({ match: await contender.openMatch(lane) }));
  await contender.settle?.();

  async function play(lane: { match: BenchMatch }, index: number, until: number, tally: Tally): Promise<void> {
    while (performance.now() < until) {
      tally.times.push(await lane.match.move());
      if (pauseMs > 0) await sleep(pauseMs);
      if (!lane.match.isOver()) continue;
      tally.finishedMatches++;
      lane.match.close();
      lane.match = await contender.openMatch(index);
    }
  }

  return {
    async run(milliseconds, tally) {
      const server = cpuTime(contender.pid);
      const postgres = cpuTime(postgresPid);
      const generator = ownCpuTime();
      const start = performance.now();
      await Promise.all(lanes.map((lane, index) => play(lane, index, start + milliseconds, tally)));
      tally.elapsedMs += performance.now() - start;
      tally.cpuMs.generator += ownCpuTime() - generator;
      await contender.settle?.();
      await sleep(SETTLE_MS);
      tally.cpuMs.server += cpuTime(contender.pid) - server;
      tally.cpuMs.postgres += cpuTime(postgresPid) - postgres;
    },
    close() {
      for (const { match } of lanes) match.close();
    },
  };
}

/** Plays until the server's code is compiled and its statements are prepared. */
export async function warmUp(contender: Contender, postgresPid: number, milliseconds: number): Promise<void> {
  const lanes = await openLanes(contender, postgresPid, 10);
  await lanes.run(milliseconds, emptyTally());
  lanes.close();
}
