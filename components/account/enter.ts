import type { Admission } from "@/server/api/types";
import { goTo } from "../ui/go-to";

/** Exchanges a ticket for the sign-in cookie, and goes on. */
export async function enter({ ticket, destination }: Admission): Promise<never> {
  const { signIn } = await import("next-auth/react");
  const result = await signIn("ticket", { ticket, redirect: false, redirectTo: "/" });
  if (!result || result.error)
    throw new Error("Signing in did not work. Allow cookies for this site, then sign in again.");
  return goTo(destination);
}

export async function leave(): Promise<never> {
  const { signOut } = await import("next-auth/react");
  await signOut({ redirect: false, redirectTo: "/" });
  return goTo("/");
}
