import type { MatchWithEvents } from "@/server/api/types";
import { request } from "./calls";

export interface Stream {
  /** The next update. It throws `CODE: message` for an error that the server sends. */
  next(): Promise<MatchWithEvents & { readonly eventId: string }>;
  close(): void;
}

async function* readEvents(response: Response): AsyncGenerator<Record<string, string>> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const blocks = (pending + chunk.value).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      yield Object.fromEntries([...block.matchAll(/^(\w+): (.*)$/gm)].map(([, name, value]) => [name, value]));
    }
  }
}

/** `match.watch`, read as plain server-sent events. */
export async function watch(url: string, headers: Record<string, string>, input: unknown): Promise<Stream> {
  const closer = new AbortController();
  const events = readEvents(await request(url, "subscription", "match.watch", input, headers, closer.signal));
  return {
    async next() {
      for (;;) {
        const { done, value } = await events.next();
        if (done) throw new Error("The stream has ended.");
        if (value.id) return { ...JSON.parse(value.data ?? ""), eventId: value.id };
        if (value.event === "serialized-error") {
          const { data, message } = JSON.parse(value.data ?? "");
          throw new Error(`${data.code}: ${message}`);
        }
      }
    },
    close: () => closer.abort(),
  };
}

export async function firstUpdate(...args: Parameters<typeof watch>): ReturnType<Stream["next"]> {
  const stream = await watch(...args);
  return stream.next().finally(stream.close);
}
