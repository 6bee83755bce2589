import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink, type TRPCClient } from "@trpc/client";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import type { AppRouter } from "@/server/api/types";

const url = "/api/trpc";
const PATIENCE_MS = 20_000;

export const api: TRPCClient<AppRouter> = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: (operation) => operation.type === "subscription",
      true: httpSubscriptionLink({ url }),
      // On a dead connection a request would otherwise hang for minutes, and look as if it had worked.
      // With keepalive, a pause that is sent as the page closes still arrives.
      false: httpLink({
        url,
        // So that refusals are in the page's language, wherever that was chosen.
        headers: () => ({ "x-afterimage-language": document.documentElement.lang }),
        fetch: (input, init) => fetch(input, { ...init, keepalive: true, signal: AbortSignal.timeout(PATIENCE_MS) }),
      }),
    }),
  ],
});

export const { TRPCProvider, useTRPC } = createTRPCContext<AppRouter>();
