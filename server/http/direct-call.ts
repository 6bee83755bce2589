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
import { appRouter } from "@/server/api/router";
import type { Context } from "@/server/api/trpc";
import { SECOND } from "@/server/platform/time";

// tRPC's own adapter builds web streams around every call, which cost a move half its time and a live connection
// 200 KB. So a single call goes straight to its procedure, and is answered in tRPC's wire format.

export const API_CACHING = "no-store, no-transform";
const PING_MS = 15 * SECOND;
const RECONNECT_AFTER_MS = 40 * SECOND;

const procedures = new Map(Object.entries(appRouter._def.procedures) as unknown as [string, AnyTRPCProcedure][]);

export const isProcedure = (path: string): boolean => procedures.has(path);

export interface Failure {
  readonly error: TRPCError;
  readonly path: string | undefined;
  readonly input: unknown;
  readonly ctx: Context | undefined;
}

export interface DirectOptions {
  readonly largestBody: number;
  createContext(request: IncomingMessage, response: ServerResponse): Context;
  onError(failure: Failure): void;
}

function readBody(request: IncomingMessage, largest: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= largest) chunks.push(chunk);
      else
        reject(
          new TRPCError({ code: "PAYLOAD_TOO_LARGE", message: `A request may be ${largest / 1024} KiB at most.` }),
        );
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", () => reject(new TRPCError({ code: "CLIENT_CLOSED_REQUEST" })));
  });
}

function parseInput(text: string | null): unknown {
  try {
    return text?.trim() ? JSON.parse(text.trim()) : undefined;
  } catch {
    throw new TRPCError({ code: "BAD_REQUEST", message: "The input is not JSON." });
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

async function stream(
  response: ServerResponse,
  open: (signal: AbortSignal) => Promise<unknown>,
  fail: (error: unknown) => unknown,
): Promise<void> {
  const closer = new AbortController();
  const ping = setInterval(() => response.write("event: ping\ndata: \n\n"), PING_MS);
  response.once("close", () => closer.abort());
  response.writeHead(200, {
    "Content-Type": "text/event-stream",
    "Cache-Control": API_CACHING,
    "X-Accel-Buffering": "no",
  });
  response.write(`event: connected\ndata: {"reconnectAfterInactivityMs":${RECONNECT_AFTER_MS}}\n\n`);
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
export function callDirectly(
  options: DirectOptions,
  path: string,
  search: string,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  const type = procedures.get(path)?._def.type;
  const query = new URLSearchParams(search);
  if (!type || query.has("batch") || request.method !== (type === "mutation" ? "POST" : "GET")) return false;
  let ctx: Context | undefined;
  let input: unknown;

  async function call(signal?: AbortSignal): Promise<unknown> {
    ctx = options.createContext(request, response);
    input = parseInput(type === "mutation" ? await readBody(request, options.largestBody) : query.get("input"));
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
    options.onError({ error, path, input, ctx });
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
