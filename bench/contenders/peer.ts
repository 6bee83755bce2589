import path from "node:path";
import type { View } from "@/games/platypus/types";
import { packageRoot } from "@/server/platform/paths";
import { createPost, type Post } from "../harness/http";
import type { Postgres } from "../harness/postgres";
import { startProcess } from "../harness/start-process";
import { playToWin } from "./choose-move";
import type { BenchMatch, Contender } from "./contender";
import { connectToPeer, type PeerSocket } from "./peer-socket";

interface Player extends PeerSocket {
  readonly playerID: string;
  readonly credentials: string;
}

interface PeerState {
  readonly G: View;
  readonly _stateID: number;
}

function readState(message: string): PeerState {
  const [type, , content] = JSON.parse(message);
  return type === "sync" ? content.state : content;
}

async function openPeerMatch(url: string, post: Post): Promise<BenchMatch> {
  const { matchID } = await post<{ matchID: string }>("/games/platypus/create", { numPlayers: 2 });
  const join = async (playerID: string): Promise<string> => {
    const input = { playerID, playerName: `Player ${playerID}` };
    return (await post<{ playerCredentials: string }>(`/games/platypus/${matchID}/join`, input)).playerCredentials;
  };
  const connect = (playerID: string, credentials: string): Player => ({
    ...connectToPeer(url, matchID, playerID, credentials),
    playerID,
    credentials,
  });
  // Both join before either connects: the peer rewrites the list of players on each, and would lose one in a race.
  const credentials = [await join("0"), await join("1")] as const;
  let [mover, waiter] = [connect("0", credentials[0]), connect("1", credentials[1])];
  await waiter.inbox.reach(0);
  let state = readState(await mover.inbox.reach(0));

  return {
    async move() {
      const { playerID, credentials } = mover;
      if (!state.G.choices) throw new Error(`The player to move in ${matchID} has no choices.`);
      const payload = { type: "play", args: [playToWin(state.G.choices)], playerID, credentials };
      const start = performance.now();
      mover.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
      const expected = state._stateID + 1;
      state = readState(await mover.inbox.reach(expected));
      const time = performance.now() - start;
      if (state._stateID !== expected) throw new Error(`The peer refused a move in ${matchID}.`);
      if (!state.G.choices) {
        [mover, waiter] = [waiter, mover];
        state = readState(await mover.inbox.reach(expected));
      }
      return time;
    },
    isOver: () => state.G.phase === "over",
    close() {
      mover.close();
      waiter.close();
    },
  };
}

export async function startPeer(postgres: Postgres): Promise<Contender> {
  const args = [path.join(packageRoot, ".bench", "bench-peer.js"), await postgres.newDatabase()];
  const server = await startProcess(process.execPath, args, packageRoot);
  const post = createPost(server.url);
  return { ...server, name: "Peer", openMatch: () => openPeerMatch(server.url, post) };
}
