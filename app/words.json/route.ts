import type { NextRequest } from "next/server";
import { isPage, selectMessages } from "@/components/words/selection";
import { bridge } from "@/server/pages/bridge";

/** The messages of a page that has too many to bring them along each time. */
export function GET({ nextUrl: { searchParams: query } }: NextRequest): Response {
  const page = query.get("page") ?? "";
  if (!isPage(page)) return new Response(null, { status: 404 });
  const { messages } = bridge().catalogue(new Headers(), query.get("language"));
  const { json, hash } = selectMessages(messages, page, query.get("without")?.split(",", 10) ?? []);
  // During an upgrade, a page may ask an instance of another release.
  const caching = hash === query.get("hash") ? "public, max-age=31536000, immutable" : "no-store";
  return new Response(json, { headers: { "Content-Type": "application/json", "Cache-Control": caching } });
}
