import { addUser } from "@/server/accounts/add-user";
import { MOST_MEMBERS } from "@/server/clubs/join-club";
import { type ApiClient, apiClient } from "../../test/support/client";
import { dawdle } from "../../test/support/long-matches";
import { type Ours, startOurs } from "../contenders/ours";
import { format, percentile, range } from "../harness/numbers";
import { createLoopProbe } from "../harness/stalls";
import type { Bench, Findings } from "./bench";

const LONGEST_HOLD_MS = 50;
const QUIET_MOVES = 200;

async function addMembers({ site, url }: Ours): Promise<ApiClient[]> {
  const members = [];
  for (const index of range(MOST_MEMBERS)) {
    const { token } = await addUser(site, { name: `Member${index}`, email: `member${index}@example.com` });
    members.push(apiClient(url, token));
  }
  return members;
}

/** Two people move as fast as they can, in one match after another, until `isDone`. Returns each move's time. */
async function timeMoves(host: ApiClient, friend: ApiClient, isDone: (moves: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (!isDone(times.length)) {
    const { id, inviteCode } = await host.match.create.mutate({ game: "platypus", seats: 2 });
    let match = await friend.match.join.mutate({ inviteCode: inviteCode ?? "" });
    const friendSeat = match.you;
    while (match.turn !== null && !isDone(times.length)) {
      const mover = match.turn === friendSeat ? friend : host;
      const move = dawdle(await mover.match.legalMoves.query({ id }), match.version);
      const start = performance.now();
      match = await mover.match.move.mutate({ id, version: match.version, move });
      times.push(performance.now() - start);
    }
  }
  return times;
}

/** Starts a league round for a full club, with its emails, while two of its members play a match of their own. */
export async function measureSeason({ postgres }: Bench): Promise<Findings> {
  const probe = createLoopProbe();
  const ours = await startOurs(postgres, probe.nodeOptions);
  const [organiser, friend, ...rest] = await addMembers(ours);
  if (!organiser || !friend) throw new Error("A club needs two members.");
  const { id: clubId, inviteCode } = await organiser.club.create.mutate({ name: "Everybody" });
  const newSeason = (): Promise<{ id: string }> =>
    organiser.season.create.mutate({ clubId, game: "platypus", format: "league" });
  await friend.club.join.mutate({ inviteCode });
  // A season of two comes first, so that loading code is not counted.
  await organiser.season.start.mutate(await newSeason());
  for (const member of rest) await member.club.join.mutate({ inviteCode });
  const season = await newSeason();
  await ours.settle();
  const quiet = (await timeMoves(organiser, friend, (moves) => moves >= 2 * QUIET_MOVES)).slice(QUIET_MOVES);

  await probe.read(ours.pid);
  let isDone = false;
  const moving = timeMoves(organiser, friend, () => isDone);
  const start = performance.now();
  const { matches } = await organiser.season.start.mutate(season);
  const startMs = performance.now() - start;
  await ours.settle();
  isDone = true;
  const busy = await moving;
  const { heldMs, wallMs } = await probe.read(ours.pid);
  await ours.stop();

  const spread = (times: number[]): string => [50, 99, 100].map((rank) => format(percentile(times, rank))).join(" / ");
  return {
    figures: [
      {
        name: `Longest hold of the event loop, starting a round for ${MOST_MEMBERS}`,
        ours: `${format(heldMs)} ms`,
        reference: `by the clock: ${format(wallMs)} ms`,
        goal: { text: `${LONGEST_HOLD_MS} ms or less`, isMet: heldMs <= LONGEST_HOLD_MS },
      },
      {
        name: `A move meanwhile (${format(busy.length)} of them): median / p99 / longest`,
        ours: `${spread(busy)} ms`,
        reference: `before: ${spread(quiet)} ms`,
      },
      { name: `Starting its ${matches.length} matches`, ours: `${format(startMs)} ms`, reference: "" },
    ],
  };
}
