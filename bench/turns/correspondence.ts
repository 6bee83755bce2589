import { once } from "node:events";
import { get } from "node:http";
import { buffer, text } from "node:stream/consumers";
import type { View } from "@/games/platypus/types";
import type { MatchView } from "@/server/api/types";
import { playToWin } from "../contenders/choose-move";
import { watch } from "../contenders/watch";
import type { Instances, Visitor } from "./instances";

export async function call<Data = MatchView>(
  instances: Instances,
  { headers }: Visitor,
  procedure: string,
  input: unknown,
): Promise<Data> {
  const reply = await instances.next().post<{ result: { data: Data } }>(`/api/trpc/${procedure}`, input, headers);
  return reply.result.data;
}

async function loadPage(instances: Instances, { headers }: Visitor, id: string): Promise<void> {
  const asBrowser = { ...headers, accept: "text/html", "accept-encoding": "gzip, deflate, br, zstd" };
  const [response] = await once(get(`${instances.next().url}/m/${id}`, { headers: asBrowser }), "response");
  if (response.statusCode !== 200) throw new Error(`A page answered ${response.statusCode}: ${await text(response)}`);
  await buffer(response);
}

/** A new match of Classic Platypus. Returns its id and whoever moves first. */
export async function startMatch<Player extends Visitor>(
  instances: Instances,
  [host, friend]: readonly [Player, Player],
): Promise<{ id: string; first: Player; revision: number }> {
  const { id, inviteCode } = await call(instances, host, "match.create", { game: "platypus", seats: 2 });
  const { turn, you, revision } = await call(instances, friend, "match.join", { inviteCode });
  return { id, first: turn === you ? friend : host, revision };
}

/** All that a browser asks for, from a tap on a notice until its tab is closed. Returns the number of moves made. */
export async function visit(
  instances: Instances,
  player: Visitor,
  id: string,
): Promise<{ moves: number; isOver: boolean }> {
  await loadPage(instances, player, id);
  const watcher = watch(instances.next().url, player.headers, id);
  let match: MatchView = JSON.parse(await watcher.inbox.reach(0));
  // The recap acknowledges each of the other player's steps.
  for (let revision = match.seenRevision + 1; revision <= match.revision; revision++) {
    await call(instances, player, "match.seen", { id, revision });
  }
  let moves = 0;
  for (; match.turn === match.you; moves++) {
    const { choices } = match.view as View;
    if (!choices) throw new Error(`The player to move in ${id} has no choices.`);
    match = await call(instances, player, "match.move", { id, version: match.version, move: playToWin(choices) });
    await call(instances, player, "match.seen", { id, revision: match.revision });
  }
  watcher.close();
  return { moves, isOver: match.turn === null };
}
