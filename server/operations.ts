import { once } from "node:events";
import { type IncomingMessage, request, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { addUser } from "./accounts/add-user";
import { dumpDatabase } from "./backup/dump";
import { sendJson } from "./http/respond";
import { openSite } from "./open-site";
import type { Config } from "./platform/config";
import { connect } from "./platform/db/database";
import { FolderInUse, lockSocketPath } from "./platform/db/folder-lock";
import { codeOf, messageOf, SetupError } from "./platform/errors";
import type { Site } from "./platform/site";
import { MINUTE } from "./platform/time";

// What commands do to the database. The embedded one admits a single process, so while the site runs, a command hands
// its operation to the site through the folder's lock socket, which only the folder's owner can reach.

const operations = { addUser };

type Name = keyof typeof operations;
type Input<Operation extends Name> = Parameters<(typeof operations)[Operation]>[1];
type Task = { name: Name; input: Input<Name> } | { name: "dump" };

/** The command writes the file, not the site, which may be confined to its own folder. */
async function sendDump(site: Site, response: ServerResponse): Promise<void> {
  // At once: a command that gets no answer at all takes the site to be starting, and asks again.
  response.flushHeaders();
  // A command that has stalled must not keep the site from stopping.
  const cutOnStop = setInterval(() => site.pool.ending && response.destroy(), 200);
  // A failure cuts the response short, so that the command cannot take it for a whole one.
  await pipeline(dumpDatabase(site), response)
    .catch((err: unknown) => site.log.warn({ err }, "A backup was not finished"))
    .finally(() => clearInterval(cutOnStop));
}

export function acceptOperations(site: Site): void {
  site.lock?.server.removeAllListeners("request").on("request", async (incoming, response) => {
    try {
      const task = (await json(incoming)) as Task;
      if (task.name === "dump") await sendDump(site, response);
      else sendJson(response, 200, { result: await operations[task.name](site, task.input) });
    } catch (error) {
      sendJson(response, 400, { error: messageOf(error) });
    }
  });
}

/** Null if the folder's holder is not serving: it is another command, or a site that is starting or has just gone. */
async function handOver(config: Config, task: Task): Promise<IncomingMessage | null> {
  const outgoing = request({ socketPath: await lockSocketPath(config.dataDir), method: "POST", agent: false });
  let response: IncomingMessage;
  try {
    [response] = await once(outgoing.end(JSON.stringify(task)), "response");
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED", "ECONNRESET", "EPIPE"].includes(codeOf(error) ?? "")) return null;
    throw error;
  }
  if (response.statusCode === 200) return response;
  if (response.statusCode !== 503) throw new SetupError(((await json(response)) as { error: string }).error);
  response.resume();
  return null;
}

async function runHereOrInSite<Result>(
  config: Config,
  task: Task,
  doHere: () => Promise<Result>,
  readAnswer: (answer: IncomingMessage) => Promise<Result>,
): Promise<Result> {
  const giveUpAt = Date.now() + 2 * MINUTE;
  for (;;) {
    try {
      return await doHere();
    } catch (error) {
      if (!(error instanceof FolderInUse) || Date.now() > giveUpAt) throw error;
    }
    const answer = await handOver(config, task);
    if (answer) return readAnswer(answer);
    await sleep(200);
  }
}

export function runOperation<Operation extends Name>(
  config: Config,
  name: Operation,
  input: Input<Operation>,
): Promise<unknown> {
  const doHere = async (): Promise<unknown> => {
    const site = await openSite(config);
    try {
      return await operations[name](site, input);
    } finally {
      await site.close();
    }
  };
  const readAnswer = async (answer: IncomingMessage): Promise<unknown> =>
    ((await json(answer)) as { result: unknown }).result;
  return runHereOrInSite(config, { name, input }, doHere, readAnswer);
}

/** Gives `keep` the text of a backup as it is made. */
export function withDump(config: Config, keep: (text: AsyncIterable<string | Buffer>) => Promise<void>): Promise<void> {
  const doHere = async (): Promise<void> => {
    const connection = await connect(config);
    await keep(dumpDatabase(connection)).finally(connection.close);
  };
  const readAnswer = (answer: IncomingMessage): Promise<void> =>
    keep(answer).catch((error: unknown) => {
      if (codeOf(error) !== "ECONNRESET") throw error;
      throw new SetupError("The site stopped or failed during the backup; its log says which.");
    });
  return runHereOrInSite(config, { name: "dump" }, doHere, readAnswer);
}
