import { get, type OutgoingHttpHeaders } from "node:http";
import { Inbox } from "../harness/inbox";

export interface Watcher {
  /** By revision. */
  readonly inbox: Inbox;
  close(): void;
}

/** Reads `match.watch` on a connection of its own, as a browser's tab does. */
export function watch(url: string, headers: OutgoingHttpHeaders, id: string): Watcher {
  const inbox = new Inbox();
  const address = `${url}/api/trpc/match.watch?input=${encodeURIComponent(JSON.stringify({ id }))}`;
  const request = get(address, { headers, agent: false }, (response) => {
    let pending = "";
    response.setEncoding("utf8").on("data", (chunk: string) => {
      const events = (pending + chunk).split("\n\n");
      pending = events.pop() ?? "";
      for (const event of events) {
        const revision = /^id: (\d+)/m.exec(event)?.[1];
        const data = /^data: (.*)/m.exec(event)?.[1];
        if (revision && data) inbox.put(Number(revision), data);
        else if (event.includes("serialized-error")) inbox.fail(new Error(`A live update was refused: ${data}`));
      }
    });
    response.on("close", () => inbox.fail(new Error(`A live connection ended (${response.statusCode}). ${pending}`)));
  });
  request.on("error", (error) => inbox.fail(error));
  return { inbox, close: () => request.destroy() };
}
