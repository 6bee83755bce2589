import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import type { AppRouter } from "../../server/api/types";

export type ApiClient = TRPCClient<AppRouter>;

/** Calls the site at `url` over real HTTP, one request for each call, with an API token if one is given. */
export function apiClient(url: string, token?: string, headers: Record<string, string> = {}): ApiClient {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};
  return createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${url}/api/trpc`, headers: { ...authorization, ...headers } })],
  });
}
