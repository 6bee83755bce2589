import { setTimeout as sleep } from "node:timers/promises";
import type { Typed } from "@/games/engine/game";
import type { MatchView } from "@/server/api/types";
import { packageRoot } from "@/server/platform/paths";
import { type Checkout, startOtherCheckout } from "../contenders/other-checkout";
import type { Bench } from "../figures/bench";
import { range } from "../harness/numbers";

/** A server with two signed-in players: the reader, whose pages are measured, and a rival. */
export interface VisitedSite extends Pick<Checkout, "pid" | "url" | "settle" | "stop"> {
  /** The reader's. */
  readonly cookie: string;
  /** A new match after `rounds` turns each, with the reader to move. The rival's last turn is still to be watched. */
  openMatch(game: string, rounds: number): Promise<string>;
  markWatched(id: string): Promise<void>;
  /** Plays what is left of the turn. */
  playTurn(id: string, player: "reader" | "rival"): Promise<void>;
}

async function startVisitedSite({ postgres }: Bench, checkout: string): Promise<VisitedSite> {
  const server = await startOtherCheckout(postgres, checkout);
  // Under another name, each page would first be redirected.
  const url = server.url.replace("127.0.0.1", "localhost");
  const cookies = { reader: await server.signIn("reader"), rival: await server.signIn("rival") };
  type Player = keyof typeof cookies;

  async function call<Data>(player: Player, address: string, body?: string): Promise<Data> {
    const headers = { cookie: cookies[player], "content-type": "application/json" };
    const response = await fetch(`${url}/api/trpc/match.${address}`, { method: body ? "POST" : "GET", headers, body });
    if (!response.ok) throw new Error(`match.${address} answered ${response.status}: ${await response.text()}`);
    return (await response.json()).result.data;
  }
  const query = <Data>(player: Player, name: string, id: string): Promise<Data> =>
    call(player, `${name}?input=${encodeURIComponent(JSON.stringify({ id }))}`);
  const mutate = (player: Player, name: string, input: object): Promise<MatchView> =>
    call(player, name, JSON.stringify(input));

  async function playTurn(id: string, player: Player): Promise<void> {
    for (let match = await query<MatchView>(player, "get", id); match.turn === match.you; ) {
      const moves = await query<Typed[]>(player, "legalMoves", id);
      const move = moves[Math.floor(Math.random() * moves.length)];
      // Cascade takes no move while its bonus shows the grid.
      match = move
        ? await mutate(player, "move", { id, version: match.version, move })
        : await sleep(200).then(() => query<MatchView>(player, "get", id));
    }
  }

  return {
    ...server,
    url,
    cookie: cookies.reader,
    playTurn,
    async openMatch(game, rounds) {
      const { id, inviteCode } = await mutate("reader", "create", { game, seats: 2 });
      await mutate("rival", "join", { inviteCode });
      await playTurn(id, "rival");
      for (const _ of range(rounds)) {
        await playTurn(id, "reader");
        await playTurn(id, "rival");
      }
      return id;
    },
    async markWatched(id) {
      const { revision } = await query<MatchView>("reader", "get", id);
      await mutate("reader", "seen", { id, revision });
    },
  };
}

/** New servers of this checkout and, if one was given, of the other. Both are set up in the same way. */
export async function startVisitedSites(bench: Bench): Promise<VisitedSite[]> {
  const checkouts = bench.otherCheckout ? [packageRoot, bench.otherCheckout] : [packageRoot];
  return Promise.all(checkouts.map((checkout) => startVisitedSite(bench, checkout)));
}

/** So that no site always goes first. */
export const inTurn = <Item>(items: readonly Item[], round: number): readonly Item[] =>
  round % 2 === 0 ? items : items.toReversed();
