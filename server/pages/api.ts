import "server-only";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { Catalogue } from "@/messages/translator";
import type { AccountView } from "@/server/api/types";
import { codeOf, messageOf } from "@/server/platform/errors";
import { type Api, bridge } from "./bridge";

export const currentAccount: () => Promise<AccountView | null> = cache(async () => {
  // Asking for the headers comes first: it is how the build learns that a page cannot be made ahead.
  const sent = await headers();
  return bridge().api(sent, null).account.me();
});

/** A page that reports a failure needs words too, so it makes do with the browser's language. */
const chosenLanguage = async (): Promise<string | null> => (await currentAccount().catch(() => null))?.language ?? null;

/** The API as the visitor: a page can show nothing that they could not ask for themselves. */
export const api: () => Promise<Api> = cache(async () => {
  const sent = await headers();
  return bridge().api(sent, await chosenLanguage());
});

export const currentCatalogue: () => Promise<Catalogue> = cache(async () => {
  const sent = await headers();
  return bridge().catalogue(sent, await chosenLanguage());
});

/** Sends a visitor to sign in, and then back to `path`. */
export async function requireAccount(path: string): Promise<AccountView> {
  return (await currentAccount()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}

export type Answer<Value> =
  { readonly found: true; readonly value: Value } | { readonly found: false; readonly reason: string };

/** The API is in another bundle, so its errors are known by their fields. */
const textOf = (error: unknown): string =>
  error instanceof Error && "text" in error ? String(error.text) : messageOf(error);

/** For what an address in the browser names, which may be mistyped or gone. */
export async function lookUp<Value>(ask: (api: Api) => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { found: true, value: await ask(await api()) };
  } catch (error) {
    if (["NOT_FOUND", "BAD_REQUEST", "FORBIDDEN"].includes(codeOf(error) ?? ""))
      return { found: false, reason: textOf(error) };
    throw error;
  }
}

/** To anybody but an admin, the page does not exist. */
export async function requireAdmin(path: string): Promise<void> {
  if (!(await requireAccount(path)).isAdmin) notFound();
}
