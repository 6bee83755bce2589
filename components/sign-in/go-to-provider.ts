import { InputError } from "@/games/input/input-error";
import { message } from "@/messages/message";
import type { OfferedProvider } from "@/server/api/types";
import { goTo } from "../ui/go-to";

/** It leaves by script, because the content security policy lets no form lead to another site. */
export async function goToProvider(
  { id, name }: OfferedProvider,
  next: string,
  parameters?: Record<string, string>,
): Promise<never> {
  const { signIn } = await import("next-auth/react");
  const result = await signIn(id, { redirect: false, redirectTo: next }, parameters).catch(() => null);
  if (!result?.url) throw new InputError(message("sign-in:provider.noAnswer", { name }));
  return goTo(result.url);
}
