import type { ReactNode } from "react";
import { withNext } from "@/components/shell/with-next";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { currentAccount } from "@/server/pages/api";

/** Somebody who is signed out may be a member of the club that it is for. */
export async function NoChallenge({ reason, path }: { reason: string; path: string }): Promise<ReactNode> {
  const t = await getWords();
  const signIn = { href: withNext("/sign-in", path), label: t("challenges:start.signIn") };
  const wayOn = (await currentAccount()) ? undefined : signIn;
  return <DeadEnd title={t("challenges:title.cannotOpen")} reason={reason} wayOn={wayOn} />;
}
