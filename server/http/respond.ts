import type { IncomingMessage, ServerResponse } from "node:http";
import { translatorFor } from "@/messages/catalogues";
import type { Message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { readLanguageWish } from "@/server/accounts/language";

const RETRY_SECONDS = "3";

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

/** By its headers alone, so it needs no database. */
export const wordsForRequest = ({ headers }: IncomingMessage): Translator =>
  translatorFor(readLanguageWish(headers).locale);

export function sendText(response: ServerResponse, status: number, text: Message): void {
  const t = wordsForRequest(response.req);
  response.writeHead(status, {
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Language": t.language,
    "Cache-Control": "no-store",
  });
  response.end(`${t(text)}\n`);
}

/** A browser that shows this asks again by itself. */
export function sendUnavailable(response: ServerResponse, text: Message): void {
  response.setHeader("Retry-After", RETRY_SECONDS).setHeader("Refresh", RETRY_SECONDS);
  sendText(response, 503, text);
}
