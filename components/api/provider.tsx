"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import type { AccountView } from "@/server/api/types";
import { api, TRPCProvider } from "./client";
import { errorCode } from "./errors";

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Nothing is kept of a page that has been left, so none can come back with old data.
        gcTime: 0,
        retry: (failures, error) => failures < 2 && errorCode(error) === undefined,
      },
      // Offline, a press must fail at once rather than wait in silence and fire later.
      mutations: { networkMode: "always" },
    },
  });
}

const Account = createContext<AccountView | null>(null);

export const useAccount = (): AccountView | null => use(Account);

export function ApiProvider({ account, children }: { account: AccountView | null; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return (
    <QueryClientProvider client={client}>
      <TRPCProvider trpcClient={api} queryClient={client}>
        <Account value={account}>{children}</Account>
      </TRPCProvider>
    </QueryClientProvider>
  );
}
