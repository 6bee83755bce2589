import { EventEmitter, on } from "node:events";
import { format, makeMany } from "../harness/numbers";
import { markdownTable } from "../harness/report";
import { cpuTime, ownCpuTime } from "../harness/usage";
import { call, startMatch, visit } from "../turns/correspondence";
import { type Instances, startInstances, type Visitor } from "../turns/instances";
import { type PushService, startPushService } from "../turns/push-service";
import type { Bench, Findings } from "./bench";

const MATCHES = 40;

interface Player extends Visitor {
  nextPush(): Promise<unknown>;
}

interface Count {
  turns: number;
  moves: number;
}

/** They hear of their turns by push, and of nothing else. */
async function addPlayer(instances: Instances, service: PushService, name: string): Promise<Player> {
  const visitor = await instances.addVisitor(name);
  const mailPreferences = { kinds: { start: "never", result: "never" } };
  await instances.site.db.user.update({ where: { id: visitor.id }, data: { wantsMail: false, mailPreferences } });
  const phone = new EventEmitter();
  const pushes = on(phone, "push");
  const subscription = service.subscribe(() => phone.emit("push"));
  await call(instances, visitor, "notify.addPush", subscription);
  return { ...visitor, nextPush: () => pushes.next() };
}

/** Each player comes back only when their push has arrived. A match that ends is replaced. */
async function play(instances: Instances, pair: [Player, Player], count: Count, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const { id, first } = await startMatch(instances, pair);
    for (let mover = first; !signal.aborted; mover = mover === pair[0] ? pair[1] : pair[0]) {
      await mover.nextPush();
      const { moves, isOver } = await visit(instances, mover, id);
      count.turns++;
      count.moves += moves;
      if (isOver) break;
    }
  }
}

async function measureOn(bench: Bench, service: PushService, instanceCount: number): Promise<string[]> {
  const { postgres, warmUpMs, measureMs, profiling } = bench;
  const instances = await startInstances(postgres, instanceCount, { OUTBOUND_ALLOW: service.host }, profiling);
  const pairs = await makeMany(MATCHES, (lane) =>
    Promise.all([addPlayer(instances, service, `Host${lane}`), addPlayer(instances, service, `Friend${lane}`)]),
  );
  const count = { turns: 0, moves: 0 };
  const stop = new AbortController();
  const playing = Promise.all(pairs.map((pair) => play(instances, pair, count, stop.signal)));
  const pause = (ms: number): Promise<unknown> => Promise.race([playing, new Promise((go) => setTimeout(go, ms))]);
  const read = (): number[] => [
    count.turns,
    performance.now(),
    count.moves,
    instances.all.reduce((sum, { pid }) => sum + cpuTime(pid), 0),
    cpuTime(postgres.pid),
    ownCpuTime(),
  ];

  // A page runs far more code than a move, and each instance must compile it.
  await pause(2 * instanceCount * warmUpMs);
  const before = read();
  await pause(2 * measureMs);
  const [turns = 0, elapsedMs = 0, ...totals] = read().map((value, index) => value - (before[index] ?? 0));
  stop.abort();
  await playing;
  await instances.stop();
  return [String(instanceCount), format((1000 * turns) / elapsedMs), ...totals.map((sum) => format(sum / turns, 1))];
}

export async function measureWholeTurns(bench: Bench): Promise<Findings> {
  const service = await startPushService();
  const rows = [await measureOn(bench, service, 1), await measureOn(bench, service, 2)];
  service.close();
  const head = ["Instances", "Whole turns a second", "Moves in a turn", "Server CPU", "Postgres CPU", "Generator CPU"];
  return {
    figures: rows.map(([count, rate = ""]) => ({
      name: `Whole turns a second, ${count === "1" ? "1 instance" : `${count} instances`}`,
      ours: rate,
      reference: "",
    })),
    detail: `CPU times are milliseconds for one whole turn.\n\n${markdownTable(head, rows)}`,
  };
}
