import { use } from "react";
import { preload } from "react-dom";
import type { Catalogue } from "@/messages/translator";

type Messages = Catalogue["messages"];

// Next.js bundles server components apart from the client components that it draws on the server, so the first hand
// a file's messages to the second through `globalThis`.
const shared = globalThis as { afterimageWordFiles?: Map<string, Messages> };
const fetched = new Map<string, Promise<Messages>>();

export function offerWordFile(address: string, messages: Messages): void {
  shared.afterimageWordFiles ??= new Map();
  shared.afterimageWordFiles.set(address, messages);
}

async function fetchMessages(address: string): Promise<Messages> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}

/** Call it while rendering. In the browser it suspends until the file is there, as a missing script would. */
export function readWordFile(address: string): Messages {
  const offered = shared.afterimageWordFiles?.get(address);
  if (offered) {
    preload(address, { as: "fetch", crossOrigin: "anonymous", fetchPriority: "low" });
    return offered;
  }
  const loading = fetched.get(address) ?? fetchMessages(address);
  fetched.set(address, loading);
  return use(loading);
}
