import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import {
  type AnyTRPCProcedure,
  callTRPCProcedure,
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
  isTrackedEnvelope,
  TRPCError,
} from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { message } from "@/messages/message";
import { appRouter } from "@/server/api/router";
import { type Context, EVENT_STREAM } from "@/server/api/trpc";
import type { Hub } from "@/server/matches/live/hub";
import type { Site } from "@/server/platform/site";
import { API_CACHING, API_PATH, createContext, LARGEST_BODY, logUnexpected, refuseRequest } from "./api-request";

// tRPC's own adapter builds web streams around every call; docs/benchmark.md shows what that costs. So a single call
// goes straight to its procedure, and is answered in tRPC's wire format. A test holds the two to the same answers.

const procedures = new Map(Object.entries(appRouter._def.procedures) as unknown as [string, AnyTRPCProcedure][]);

export const isProcedure = (path: string): boolean => procedures.has(path);

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LARGEST_BODY) chunks.push(chunk);
      else
        reject(
          refuseRequest(request, "PAYLOAD_TOO_LARGE", message("http:tooLarge", { kibibytes: LARGEST_BODY / 1024 })),
        );
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", () => reject(new TRPCError({ code: "CLIENT_CLOSED_REQUEST" })));
  });
}

function parseInput(request: IncomingMessage, text: string | null): unknown {
  try {
    return text?.trim() ? JSON.parse(text.trim()) : undefined;
  } catch {
    throw refuseRequest(request, "BAD_REQUEST", message("http:notJson"));
  }
}

function answer(response: ServerResponse, status: number, content: unknown): void {
  const body = JSON.stringify(content);
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Cache-Control": API_CACHING,
    "Content-Length": Buffer.byteLength(body),
  });
  response.end(body);
}

/** Unlike the adapter, it sends no `return` event: our streams end only when the site stops, and clients should reconnect. */
async function stream(
  response: ServerResponse,
  open: (signal: AbortSignal) => Promise<unknown>,
  fail: (error: unknown) => unknown,
): Promise<void> {
  const closer = new AbortController();
  const ping = setInterval(() => response.write("event: ping\ndata: \n\n"), EVENT_STREAM.ping.intervalMs);
  response.once("close", () => closer.abort());
  response.writeHead(200, {
    "Content-Type": "text/event-stream",
    "Cache-Control": API_CACHING,
    "X-Accel-Buffering": "no",
  });
  response.write(`event: connected\ndata: ${JSON.stringify(EVENT_STREAM.client)}\n\n`);
  try {
    for await (const value of (await open(closer.signal)) as AsyncIterable<unknown>) {
      const [id, data] = isTrackedEnvelope(value) ? value : ["", value];
      if (!response.write(`data: ${JSON.stringify(data)}\nid: ${id}\n\n`)) await once(response, "drain", closer);
    }
  } catch (error) {
    if (!closer.signal.aborted) response.write(`event: serialized-error\ndata: ${JSON.stringify(fail(error))}\n\n`);
  } finally {
    clearInterval(ping);
    response.end();
  }
}

/** Returns false, having done nothing, for a batch or for a call that is not well addressed. */
export function callDirectly(site: Site, hub: Hub, request: IncomingMessage, response: ServerResponse): boolean {
  const [path = "", ...search] = (request.url ?? "").slice(API_PATH.length).split("?");
  const type = procedures.get(path)?._def.type;
  const query = new URLSearchParams(search.join("?"));
  if (!type || query.has("batch") || request.method !== (type === "mutation" ? "POST" : "GET")) return false;
  let ctx: Context | undefined;
  let input: unknown;

  async function call(signal?: AbortSignal): Promise<unknown> {
    ctx = createContext(site, hub, request, response);
    input = parseInput(request, type === "mutation" ? await readBody(request) : query.get("input"));
    const lastEventId = type === "subscription" && (request.headers["last-event-id"] ?? query.get("lastEventId"));
    if (lastEventId) input = Object.assign({}, input, { lastEventId });
    return callTRPCProcedure({
      router: appRouter,
      path,
      type: type ?? "query",
      ctx,
      getRawInput: async () => input,
      signal,
      batchIndex: 0,
    });
  }

  function fail(cause: unknown): unknown {
    const error = getTRPCErrorFromUnknown(cause);
    logUnexpected(site, { error, path, input, ctx });
    return getTRPCErrorShape({ config: appRouter._def._config, error, type: type ?? "query", path, input, ctx });
  }

  if (type === "subscription") void stream(response, call, fail);
  else {
    call()
      .then((data) => answer(response, 200, { result: { data } }))
      .catch((cause: unknown) =>
        answer(response, getHTTPStatusCodeFromError(getTRPCErrorFromUnknown(cause)), { error: fail(cause) }),
      );
  }
  return true;
}
