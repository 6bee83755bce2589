import type { NodemailerError } from "nodemailer";

/** These are the site's to mend, and are never held against an email. */
export const SITE_CAUSES = ["unreachable", "tls", "signIn", "sender", "quota", "policy"] as const;
export type SiteCause = (typeof SITE_CAUSES)[number];

/** `later` may pass by itself, `refused` is unlikely to, and `noSuchAddress` cannot. */
export type Cause = SiteCause | "later" | "refused" | "noSuchAddress";

export const isSiteCause = (cause: string): cause is SiteCause => SITE_CAUSES.some((known) => known === cause);

/** By the reply's code (RFC 5321, 4.2) and its enhanced status (RFC 3463). Many servers report the sender's faults only now. */
function causeOfReply(code: number, reply: string): Cause {
  const status = /^\d{3}[ -]([45]\.\d+\.\d+)\b/.exec(reply)?.[1] ?? "";
  // A reply often quotes the recipient, whose address must not be read as the server's own words.
  const words = reply.replace(/\S*@\S*/g, "");
  if (code === 421) return "unreachable";
  if ([530, 534, 535, 538].includes(code)) return "signIn";
  if (status === "5.4.5") return "quota";
  if (/^.\.1\.[78]$/.test(status) || /sender address|relay(ing)? (access )?(denied|not)/i.test(words)) return "policy";
  if (code < 500) return "later";
  if (status.startsWith("5.7.")) return "policy";
  return status.startsWith("5.1.") || status === "5.6.7" ? "noSuchAddress" : "refused";
}

export function causeOf(error: unknown): Cause {
  const { code, command, responseCode = 0, response = "", message = "" } = (error ?? {}) as Partial<NodemailerError>;
  if (responseCode > 0 && (command === "RCPT TO" || command === "DATA")) return causeOfReply(responseCode, response);
  if (command === "API" && /recipient/i.test(message)) return "noSuchAddress";
  if (code === "ETLS" || /certificate|\bSSL\b/.test(message)) return "tls";
  if (responseCode >= 400 && responseCode < 500) return "unreachable";
  if (code === "EAUTH" || responseCode === 530) return "signIn";
  if (command === "MAIL FROM") return causeOfReply(responseCode, response) === "quota" ? "quota" : "sender";
  return "unreachable";
}

/** The connection was lost with no answer, perhaps after the server had taken the email. */
export function mayHaveArrived(error: unknown): boolean {
  const { responseCode, syscall, code } = (error ?? {}) as Partial<NodemailerError & NodeJS.ErrnoException>;
  return responseCode === undefined && syscall !== "connect" && code !== "EDNS" && causeOf(error) === "unreachable";
}
