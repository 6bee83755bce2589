import { setTimeout as sleep } from "node:timers/promises";
import { addUser } from "@/server/accounts/add-user";
import { chooseBotMove } from "@/server/matches/clock/move-bot";
import { MOST_MOVES } from "@/server/platform/limits";
import { type ApiClient, apiClient } from "../../test/support/client";
import { dawdle, LARGEST_PLATYPUS, lengthen, pauseAndResume } from "../../test/support/long-matches";
import { type Ours, startOurs } from "../contenders/ours";
import { format, percentile, range } from "../harness/numbers";
import { markdownTable } from "../harness/report";
import { createLoopProbe, type Stall } from "../harness/stalls";
import type { Bench, Findings } from "./bench";

const PLATYPUS_MOVES = 5000;
const HEAP_MB = 512;
const LONGEST_HOLD_MS = 50;
const LARGEST_PAGE = 1_000_000;
/** It shows that the heap holds. Its stall is the sum of many requests that arrive together, so the goal leaves it out. */
const FLOOD = "40 `match.log` at once";
const BOT_SAMPLES = 30;

interface Scene {
  readonly ours: Ours;
  readonly api: ApiClient;
  readonly rulesetId: string;
  /** Reads an address as the player. Returns the size of the answer, uncompressed. */
  get(address: string): Promise<number>;
}

/** Does something to the server and returns the size of its largest answer. */
type Measure = (name: string, work: () => Promise<number>) => Promise<void>;

function call(procedure: string, input: object, copies = 1): string {
  const batch = Object.fromEntries(range(copies).map((index) => [index, input]));
  const query = `${copies > 1 ? "batch=1&" : ""}input=${encodeURIComponent(JSON.stringify(copies > 1 ? batch : input))}`;
  return `/api/trpc/${Array(copies).fill(procedure).join()}?${query}`;
}

async function startAgainstBot({ api, rulesetId }: Scene): Promise<{ id: string; you: number }> {
  const { id } = await api.match.create.mutate({ game: "platypus", seats: 2, rulesetId, recall: "recap" });
  return { id, you: (await api.match.addBot.mutate({ id, strength: "perfect" })).you ?? 0 };
}

/** The player passes a turn, and the bot takes its own. */
async function playRound({ api }: Scene, id: string): Promise<number> {
  let match = await api.match.get.query({ id });
  while (match.turn === match.you) {
    const move = dawdle(await api.match.legalMoves.query({ id }), match.version);
    match = await api.match.move.mutate({ id, version: match.version, move });
  }
  while (match.turn !== match.you) match = await sleep(200).then(() => api.match.get.query({ id }));
  return 0;
}

/** The median time that a bot takes to catch up with a round and choose, in this process. */
async function timeBot({ ours: { site } }: Scene, id: string, seat: number): Promise<number> {
  const times = [];
  for (const _ of range(BOT_SAMPLES)) {
    const match = await lengthen(site, id, 1, dawdle, seat);
    const start = performance.now();
    await chooseBotMove(site, match, seat);
    times.push(performance.now() - start);
  }
  return percentile(times, 50);
}

/** Asks for all that grows with a match's length, while it runs and after its end. */
async function askForEverything({ api, get }: Scene, id: string, game: string, measure: Measure): Promise<void> {
  const ask = (name: string, address: string): Promise<void> => measure(name, () => get(address));
  const { version } = await api.match.get.query({ id });
  await ask("Match page, running", `/m/${id}`);
  await ask("Replay page, running", `/m/${id}/replay?move=${version}`);
  await api.match.resign.mutate({ id });
  await ask("Match page", `/m/${id}`);
  await ask("Replay page", `/m/${id}/replay`);
  await ask("Replay page, at the end", `/m/${id}/replay?move=${version - 10}`);
  await ask("Memory page", `/history/memory?game=${game}`);
  for (const procedure of ["history.review", "history.frames", "history.replay", "match.log", "match.export"]) {
    await ask(`\`${procedure}\``, call(procedure, { id }));
  }
  for (const procedure of ["history.replay", "history.frames", "match.since", "match.export"]) {
    await ask(`20 \`${procedure}\` in a batch`, call(procedure, { id }, 20));
  }
  await measure(FLOOD, async () =>
    Math.max(...(await Promise.all(range(40).map(() => get(call("match.log", { id })))))),
  );
  await ask("All records", "/api/download/records.json");
}

async function setScene(ours: Ours): Promise<Scene> {
  const { token } = await addUser(ours.site, { name: "Ann", email: "ann@example.com", admin: true });
  const api = apiClient(ours.url, token);
  const { id: rulesetId } = await api.ruleset.publish.mutate({
    game: "platypus",
    name: "Huge",
    rules: LARGEST_PLATYPUS,
  });
  async function get(address: string): Promise<number> {
    // Pages are served only under the site's own host name, and a redirect to it would drop the token.
    const url = ours.url.replace("127.0.0.1", "localhost") + address;
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` }, redirect: "error" });
    const mayRefuse = address.startsWith("/api/trpc/") && response.status < 500;
    if (!response.ok && !mayRefuse) throw new Error(`${address} answered ${response.status}.`);
    return (await response.arrayBuffer()).byteLength;
  }
  return { ours, api, rulesetId, get };
}

export async function measureLongMatches({ postgres }: Bench): Promise<Findings> {
  const probe = createLoopProbe();
  const nodeOptions = [`--max-old-space-size=${HEAP_MB}`, ...probe.nodeOptions];
  const ours = await startOurs(postgres, nodeOptions);
  const scene = await setScene(ours);
  const rows: (Stall & { match: string; name: string; bytes: number })[] = [];
  const measuring =
    (match: string): Measure =>
    async (name, work) => {
      await probe.read(ours.pid);
      const bytes = await work();
      rows.push({ match, name, bytes, ...(await probe.read(ours.pid)) });
    };

  // Short matches come first, so that loading a page's code is not counted against a long one.
  const warmUp: Measure = async (_name, work) => void (await work());
  const startRun = async (): Promise<string> => (await scene.api.match.create.mutate({ game: "cascade", seats: 1 })).id;
  await askForEverything(scene, (await startAgainstBot(scene)).id, "platypus", warmUp);
  await askForEverything(scene, await startRun(), "cascade", warmUp);

  const { id, you } = await startAgainstBot(scene);
  const early = await timeBot(scene, id, 1 - you);
  await lengthen(ours.site, id, PLATYPUS_MOVES, dawdle, you);
  const late = await timeBot(scene, id, 1 - you);
  await lengthen(ours.site, id, 0, dawdle, you);
  await measuring("Platypus")("A bot's turn, as after a restart", () => playRound(scene, id));
  await measuring("Platypus")("Its next turn", () => playRound(scene, id));
  await askForEverything(scene, id, "platypus", measuring("Platypus"));

  const run = await startRun();
  await lengthen(ours.site, run, MOST_MOVES - 1, pauseAndResume);
  await askForEverything(scene, run, "cascade", measuring("Solo"));
  await ours.stop();

  const worst = (pick: (row: (typeof rows)[number]) => number): number => Math.max(...rows.map(pick));
  const held = worst(({ name, heldMs }) => (name === FLOOD ? 0 : heldMs));
  const page = worst(({ name, bytes }) => (name.startsWith("Replay page") ? bytes : 0));
  const table = rows.map(({ match, name, heldMs, wallMs, bytes }) => [
    match,
    name,
    ...[heldMs, wallMs, bytes / 1000].map((value) => format(value)),
  ]);
  return {
    figures: [
      {
        name: "Longest hold of the event loop, long matches",
        ours: `${format(held)} ms`,
        reference: `by the clock: ${format(worst(({ name, wallMs }) => (name === FLOOD ? 0 : wallMs)))} ms`,
        goal: { text: `${LONGEST_HOLD_MS} ms or less`, isMet: held <= LONGEST_HOLD_MS },
      },
      {
        name: "Largest replay page, uncompressed",
        ours: `${format(page / 1000)} KB`,
        reference: "",
        goal: { text: "under 1 MB", isMet: page < LARGEST_PAGE },
      },
      {
        name: `A bot's choice after ${format(PLATYPUS_MOVES)} moves`,
        ours: `${format(late, 2)} ms`,
        reference: `at the start: ${format(early, 2)} ms`,
        ratio: format(late / early, 2),
        goal: { text: "1.5 or less", isMet: late / early <= 1.5 },
      },
      {
        name: "Most heap in use, long matches",
        ours: `${format(worst(({ heapBytes }) => heapBytes) / 2 ** 20)} MB`,
        reference: `limit: ${HEAP_MB} MB`,
      },
    ],
    detail: markdownTable(["Long match", "Work", "Held (ms)", "By the clock (ms)", "Answer (KB)"], table),
  };
}
