import type { IncomingMessage, ServerResponse } from "node:http";
import { brotliCompress, constants, gzip } from "node:zlib";
import { chooseEncoding, type Encoding } from "./encoding";

/** A page, its words, or the data with which React goes to another. */
const PAGE = /^(text\/html|application\/json|text\/x-component)\b/;
/** Room for a whole page, so that one trip to the thread pool does it. */
const chunkSize = 64 * 1024;
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 17 };

type Done = (error: Error | null, packed: Buffer) => void;

const COMPRESSORS: Readonly<Record<Encoding, (body: Buffer, done: Done) => void>> = {
  br: (body, done) => brotliCompress(body, { chunkSize, params: BROTLI }, done),
  gzip: (body, done) => gzip(body, { chunkSize, level: 4 }, done),
};

/**
 * Next.js writes a page in many small pieces, and to compress and send each costs more than to do it once. No page of
 * ours shows anything before all its data is there, so this gathers the pieces. Other answers pass unchanged.
 */
export function sendWhole(request: IncomingMessage, response: ServerResponse, edit: (html: string) => string): void {
  if (request.method === "HEAD") return;
  const { write, end, flushHeaders } = response;
  const pieces: Uint8Array[] = [];
  const type = (): string => String(response.getHeader("Content-Type"));
  const isPage = (): boolean => !response.headersSent && PAGE.test(type());
  let hasEnded = false;

  function gather([piece, ...rest]: unknown[]): void {
    if (typeof piece === "string") pieces.push(Buffer.from(piece));
    if (piece instanceof Uint8Array) pieces.push(piece);
    for (const callback of [piece, ...rest]) if (typeof callback === "function") queueMicrotask(() => callback());
  }

  function send(body: Buffer): void {
    response.setHeader("Content-Length", body.length);
    Reflect.apply(end, response, [body]);
  }

  function finish(): void {
    const whole = Buffer.concat(pieces);
    // Latin-1 keeps each byte as it is, and is the quickest to read and write.
    const body = type().startsWith("text/html") ? Buffer.from(edit(whole.toString("latin1")), "latin1") : whole;
    const encoding = chooseEncoding(request);
    // Next.js has replaced whatever was set before it drew the page.
    response.appendHeader("Vary", "Accept-Encoding, Accept-Language, Cookie");
    if (!encoding) return void send(body);
    COMPRESSORS[encoding](body, (error, packed) => {
      if (response.headersSent) return;
      if (!error) response.setHeader("Content-Encoding", encoding);
      send(error ? body : packed);
    });
  }

  response.flushHeaders = () => void (isPage() || flushHeaders.call(response));
  response.write = (...args: unknown[]) => {
    if (!isPage()) return Reflect.apply(write, response, args);
    gather(args);
    return true;
  };
  response.end = (...args: unknown[]) => {
    if (hasEnded) return response;
    if (!isPage()) return Reflect.apply(end, response, args);
    hasEnded = true;
    gather(args);
    finish();
    return response;
  };
}
