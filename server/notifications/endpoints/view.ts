import { z } from "zod";
import type { Endpoint } from "@/server/platform/db/generated/client";
import { EndpointFormat } from "@/server/platform/db/generated/enums";
import { OUTCOMES } from "./outcome";

export const lastResult = z.object({ outcome: z.enum(OUTCOMES), status: z.int().nullable() });
export type LastResult = z.infer<typeof lastResult>;

/** It holds neither the address nor a key. */
export const channelView = z.object({
  id: z.string(),
  kind: z.enum(["push", "webhook"]),
  format: z.enum(EndpointFormat),
  host: z.string(),
  isGone: z.boolean(),
  last: lastResult.extend({ at: z.string() }).nullable(),
});
export type ChannelView = z.infer<typeof channelView>;

export function presentEndpoint(endpoint: Endpoint): ChannelView {
  const { id, format, lastTriedAt, lastStatus: status } = endpoint;
  const outcome = OUTCOMES.find((known) => known === endpoint.lastOutcome);
  return {
    id,
    kind: format === "push" ? "push" : "webhook",
    format,
    host: new URL(endpoint.url).host,
    isGone: endpoint.goneAt !== null,
    last: outcome && lastTriedAt ? { outcome, status, at: lastTriedAt.toISOString() } : null,
  };
}
