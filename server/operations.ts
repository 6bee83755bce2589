import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { addUser } from "./accounts/add-user";
import type { Config } from "./config";
import { FolderInUse, lockSocketPath } from "./db/folder-lock";
import { codeOf, messageOf, SetupError } from "./errors";
import { sendJson } from "./http/respond";
import { openSite, type Site } from "./site";
import { MINUTE } from "./time";

// What commands do to the database. The embedded one admits a single process, so while the site runs, a command hands
// its operation to the site through the folder's lock socket, which only the folder's owner can reach.

const operations = { addUser };

type Name = keyof typeof operations;
type Input<Operation extends Name> = Parameters<(typeof operations)[Operation]>[1];

export function acceptOperations(site: Site): void {
  site.lock?.server.removeAllListeners("request").on("request", async (incoming, response) => {
    try {
      const { name, input } = (await json(incoming)) as { name: Name; input: Input<Name> };
      sendJson(response, 200, { result: await operations[name](site, input) });
    } catch (error) {
      sendJson(response, 400, { error: messageOf(error) });
    }
  });
}

/** Null if the folder's holder is not serving: it is another command, or a site that is starting or has just gone. */
async function handOver(config: Config, name: Name, input: unknown): Promise<{ result: unknown } | null> {
  const outgoing = request({ socketPath: await lockSocketPath(config.dataDir), method: "POST", agent: false });
  let response: IncomingMessage;
  try {
    [response] = await once(outgoing.end(JSON.stringify({ name, input })), "response");
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED", "ECONNRESET", "EPIPE"].includes(codeOf(error) ?? "")) return null;
    throw error;
  }
  if (response.statusCode === 503) {
    response.resume();
    return null;
  }
  const { result, error } = (await json(response)) as { result?: unknown; error?: string };
  if (error) throw new SetupError(error);
  return { result };
}

export async function runOperation<Operation extends Name>(
  config: Config,
  name: Operation,
  input: Input<Operation>,
): Promise<unknown> {
  const giveUpAt = Date.now() + 2 * MINUTE;
  for (;;) {
    try {
      const site = await openSite(config);
      try {
        return await operations[name](site, input);
      } finally {
        await site.close();
      }
    } catch (error) {
      if (!(error instanceof FolderInUse) || Date.now() > giveUpAt) throw error;
    }
    const answer = await handOver(config, name, input);
    if (answer) return answer.result;
    await sleep(200);
  }
}
