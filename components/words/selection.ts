import "server-only";
import { createHash } from "node:crypto";
import keysByPage from "@/messages/generated/pages";
import type { Catalogue } from "@/messages/translator";

/** A page's or layout's file below app/, without its ending. */
export type Page = keyof typeof keysByPage;

export const isPage = (name: string): name is Page => Object.hasOwn(keysByPage, name);

/** The messages that one page's client components use, as the build found them. */
export interface Selection {
  readonly messages: Catalogue["messages"];
  /** React sends and reads one string many times faster than hundreds of small arrays. */
  readonly json: string;
  readonly hash: string;
}

export function selectMessages(all: Catalogue["messages"], page: Page, without: readonly string[]): Selection {
  const keys = keysByPage[page].filter((key) => !without.some((namespace) => key.startsWith(`${namespace}:`)));
  const messages = Object.fromEntries(keys.map((key) => [key, all[key]]));
  const json = JSON.stringify(messages);
  return { messages, json, hash: createHash("sha256").update(json).digest("hex").slice(0, 16) };
}
