import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Occupies a loopback port that the system picks. */
export async function holdPort(): Promise<{ port: number; release(): Promise<unknown> }> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, release: () => once(server.close(), "close") };
}

export async function closedPort(): Promise<number> {
  const { port, release } = await holdPort();
  await release();
  return port;
}
