import type { SignInResult } from "@/server/api/types";
import { goTo } from "../ui/go-to";

export async function exchangeTicket({ ticket }: SignInResult): Promise<void> {
  const { signIn } = await import("next-auth/react");
  const result = await signIn("ticket", { ticket, redirect: false, redirectTo: "/" });
  if (!result || result.error)
    throw new Error("Signing in did not work. Allow cookies for this site, then sign in again.");
}

export async function enter(result: SignInResult): Promise<never> {
  await exchangeTicket(result);
  return goTo(result.destination, "replace");
}

export async function leave(): Promise<never> {
  const { signOut } = await import("next-auth/react");
  await signOut({ redirect: false, redirectTo: "/" });
  return goTo("/", "replace");
}
