import type { Translator } from "@/messages/translator";
import { api } from "../api/client";

/** Adds where to look for an email, when that is not the inbox. */
export async function describeSending(t: Translator, sentence: string): Promise<string> {
  // The email is queued already, so this question must not fail the form.
  const reach = await api.mail.reach.query().catch(() => null);
  return reach?.mailStaysLocal ? `${sentence} ${t("account:link.staysLocal")}` : sentence;
}
