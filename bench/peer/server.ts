import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { peerGame } from "./game";
import { requireFromPeer } from "./require";

interface PeerServer {
  run(options: { port: { host: string; port: number } }): Promise<{ appServer: HttpServer }>;
}

const { Server } = requireFromPeer<{ Server(options: object): PeerServer }>("boardgame.io/server");
const { PostgresStore } = requireFromPeer<{ PostgresStore: new (url: string, options: object) => object }>(
  "bgio-postgres",
);

const [databaseUrl = ""] = process.argv.slice(2);
// As many connections as our own pool has.
const db = new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } });
// It has no setting for the host, but hands `port` to Node's `listen` as it is.
const { appServer } = await Server({ games: [peerGame], db, origins: false }).run({
  port: { host: "127.0.0.1", port: 0 },
});
appServer.keepAliveTimeout = 0;
const { address, port } = appServer.address() as AddressInfo;
console.log(`The peer is ready at http://${address}:${port}`);
