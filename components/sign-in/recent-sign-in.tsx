"use client";

import { isTRPCClientError } from "@trpc/client";
import { createContext, type ReactNode, use, useState } from "react";
import type { AccountView, AppRouter } from "@/server/api/types";
import { ProofDialog } from "./proof-dialog";

type WithRecentSignIn = <Result>(action: () => Promise<Result>) => Promise<Result>;

const RecentSignInContext = createContext<WithRecentSignIn>((action) => action());

/** Runs an action. If the server wants a recent sign-in for it, this asks for proof and runs it again. */
export const useRecentSignIn = (): WithRecentSignIn => use(RecentSignInContext);

const needsProof = (error: unknown): boolean =>
  isTRPCClientError<AppRouter>(error) && error.data?.key === "sign-in:proof.needed";

/** It holds the dialog, which must not lie inside the form that is waiting for it. */
export function RecentSignInProvider({ account, children }: { account: AccountView; children: ReactNode }): ReactNode {
  const [waiting, setWaiting] = useState<{ answer(isProved: boolean): void } | null>(null);
  const withRecentSignIn: WithRecentSignIn = async (action) => {
    try {
      return await action();
    } catch (error) {
      if (!needsProof(error)) throw error;
      const isProved = await new Promise<boolean>((answer) => setWaiting({ answer }));
      setWaiting(null);
      if (!isProved) throw error;
      return action();
    }
  };
  return (
    <RecentSignInContext value={withRecentSignIn}>
      {children}
      {waiting && <ProofDialog account={account} onDone={waiting.answer} />}
    </RecentSignInContext>
  );
}
