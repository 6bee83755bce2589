import type { OutgoingHttpHeaders } from "node:http";
import type { View } from "@/games/platypus/types";
import type { MatchView } from "@/server/api/types";
import type { Post } from "../harness/http";
import { range } from "../harness/numbers";
import { type Policy, playToWin } from "./choose-move";
import type { BenchMatch } from "./contender";
import { watch } from "./watch";

export interface MatchOptions {
  readonly rulesetId?: string;
  readonly policy?: Policy;
  /** Live connections for each player. */
  readonly tabs?: number;
}

export interface OurMatch extends BenchMatch {
  readonly id: string;
  /** How many of its live connections get the latest move. */
  countReached(): Promise<number>;
  resign(): Promise<unknown>;
}

/** `players` are the headers that sign each one's requests. */
export async function openOurMatch(
  { url, post }: { url: string; post: Post },
  players: readonly [OutgoingHttpHeaders, OutgoingHttpHeaders],
  { rulesetId, policy = playToWin, tabs = 1 }: MatchOptions = {},
): Promise<OurMatch> {
  const call = async (player: number, procedure: string, input: unknown): Promise<MatchView> =>
    (await post<{ result: { data: MatchView } }>(`/api/trpc/match.${procedure}`, input, players[player])).result.data;

  const { id, inviteCode } = await call(0, "create", { game: "platypus", seats: 2, rulesetId });
  let match = await call(1, "join", { inviteCode });
  let mover = 1;
  const watchers = range(tabs).flatMap(() => players.map((headers) => watch(url, headers, id)));
  const reachAll = (): Promise<string>[] => watchers.map(({ inbox }) => inbox.reach(match.revision));
  await Promise.all(reachAll());

  /** When the turn passes, the other player learns of it and of their choices by live update. */
  async function followTurn(): Promise<void> {
    if (match.turn === null) return void (await Promise.all(reachAll()));
    if (match.turn === match.you) return;
    mover = 1 - mover;
    match = JSON.parse((await watchers[mover]?.inbox.reach(match.revision)) ?? "");
  }
  await followTurn();

  return {
    id,
    async move() {
      const { choices } = match.view as View;
      if (!choices) throw new Error(`The player to move in ${id} has no choices.`);
      const input = { id, version: match.version, move: policy(choices) };
      const start = performance.now();
      match = await call(mover, "move", input);
      const time = performance.now() - start;
      await followTurn();
      return time;
    },
    isOver: () => match.turn === null,
    countReached: async () =>
      (await Promise.allSettled(reachAll())).filter(({ status }) => status === "fulfilled").length,
    resign: () => call(mover, "resign", { id }),
    close() {
      for (const watcher of watchers) watcher.close();
    },
  };
}
