import { InputError } from "@/games/input/input-error";
import { message } from "@/messages/message";
import type { SignInResult } from "@/server/api/types";
import { api } from "../api/client";
import { clearBrowser } from "../notifications/worker";
import { goTo } from "../ui/go-to";

export async function exchangeTicket({ ticket }: SignInResult): Promise<void> {
  const { signIn } = await import("next-auth/react");
  const result = await signIn("ticket", { ticket, redirect: false, redirectTo: "/" });
  if (!result || result.error) throw new InputError(message("account:signIn.noCookie"));
}

/** Makes the visitor a guest, unless an earlier try or another tab has signed this browser in already. */
export async function enterAs(name: string): Promise<void> {
  const account = await api.account.me.query();
  if (!account) await exchangeTicket(await api.account.enterAsGuest.mutate({ name }));
  else if (account.needsName) await api.account.nameGuest.mutate({ name });
}

export async function finishSignIn(result: SignInResult): Promise<never> {
  await exchangeTicket(result);
  return goTo(result.destination, "replace");
}

export async function signOut(next = "/"): Promise<never> {
  const auth = await import("next-auth/react");
  await auth.signOut({ redirect: false, redirectTo: "/" });
  await clearBrowser();
  return goTo(next, "replace");
}
