import type { EventEmitter } from "node:events";
import { Inbox } from "../harness/inbox";
import { requireFromPeer } from "../peer/require";

interface Socket extends EventEmitter {
  send(text: string): void;
  terminate(): void;
}

const WebSocket = requireFromPeer<new (url: string) => Socket>("ws");

// Socket.IO's packets, written out: its own client and boardgame.io's would parse and reduce every update, and so take
// more of the cores from the peer than our client takes from us.
const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/platypus,", "42/platypus,"];

export interface PeerSocket {
  /** By `_stateID`. Each entry is the JSON of `["sync" or "update", matchID, …]`. */
  readonly inbox: Inbox;
  emit(...event: unknown[]): void;
  close(): void;
}

export function connectToPeer(url: string, matchId: string, playerId: string, credentials: string): PeerSocket {
  const inbox = new Inbox();
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  const emit = (...event: unknown[]): void => socket.send(EVENT + JSON.stringify(event));
  let [updates, sync] = [0, ""];
  socket.on("message", (data: Buffer) => {
    const packet = data.toString();
    if (packet.startsWith(`${EVENT}["update"`)) inbox.put(++updates, packet.slice(EVENT.length));
    else if (packet.startsWith(`${EVENT}["sync"`)) sync = packet.slice(EVENT.length);
    // The peer sends a socket its updates only from here on.
    else if (packet.startsWith(`${EVENT}["matchData"`) && sync && updates === 0) inbox.put(0, sync);
    else if (packet.startsWith(CONNECT)) emit("sync", matchId, playerId, credentials, 2);
    else if (packet.startsWith(OPEN)) socket.send(CONNECT);
    else if (packet === PING) socket.send(PONG);
  });
  socket.on("error", (error: Error) => inbox.fail(error));
  socket.on("close", () => inbox.fail(new Error("The peer closed a connection.")));
  return { inbox, emit, close: () => socket.terminate() };
}
