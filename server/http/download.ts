import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { message } from "@/messages/message";
import { authenticate } from "@/server/accounts/authenticate";
import { type Download, HISTORY_DOWNLOADS } from "@/server/history/downloads";
import { codeOf, Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { labRunsAsJson } from "@/server/workshop/lab/export-runs";
import { feedbackAsCsv } from "@/server/workshop/playtests/export-feedback";
import { variantsAsJson } from "@/server/workshop/variants/export-variants";

export const DOWNLOAD_PATH = "/api/download/";

const DOWNLOADS: ReadonlyMap<string, Download> = new Map([
  ...HISTORY_DOWNLOADS,
  ["feedback.csv", { type: "text/csv; charset=utf-8", write: feedbackAsCsv }],
  ["lab-runs.json", { type: "application/json", write: labRunsAsJson }],
  ["variants.json", { type: "application/json", write: variantsAsJson }],
]);

/** Streamed, since a history can be longer than one answer of the API should be. */
export async function sendDownload(
  site: Site,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const download = DOWNLOADS.get(name);
  if (!download) throw new Refusal("NOT_FOUND", message("history:refusal.noSuchDownload"));
  const caller = await authenticate(site, request.headers);
  if (!caller) throw new Refusal("UNAUTHORIZED", message("history:refusal.signedOut"));
  await site.limits.spend("downloadsByUser", caller.id);
  response.writeHead(200, {
    "Content-Type": download.type,
    "Content-Disposition": `attachment; filename="afterimage-${name}"`,
    "Cache-Control": "no-store",
  });
  await pipeline(download.write(site, caller), response).catch((error: unknown) => {
    if (codeOf(error) !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
