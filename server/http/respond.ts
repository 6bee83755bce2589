import type { ServerResponse } from "node:http";
import { english } from "@/messages/languages";
import type { Message } from "@/messages/message";

const RETRY_SECONDS = "3";

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

export function sendText(response: ServerResponse, status: number, text: Message | string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
  response.end(`${typeof text === "string" ? text : english(text)}\n`);
}

/** A browser that shows this asks again by itself. */
export function sendUnavailable(response: ServerResponse, text: Message): void {
  response.setHeader("Retry-After", RETRY_SECONDS).setHeader("Refresh", RETRY_SECONDS);
  sendText(response, 503, text);
}
