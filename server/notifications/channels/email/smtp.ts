import { isIPv4 } from "node:net";
import { hostname as machineName } from "node:os";
import { createTransport, type SendMailOptions } from "nodemailer";
import { isLoopback } from "@/server/platform/config";
import { MINUTE, SECOND } from "@/server/platform/time";

/** RFC 5321, 4.5.3.2. Giving up sooner on a server that is only slow would send the email twice. */
const TIMEOUTS = { connectionTimeout: 30 * SECOND, greetingTimeout: 5 * MINUTE, socketTimeout: 10 * MINUTE };

/** The name to greet with: a full domain name, or an address in brackets (RFC 5321, 4.1.3 and 4.1.4). */
function greetingName(siteUrl: string): string {
  const { hostname } = new URL(siteUrl);
  if (isIPv4(hostname)) return `[${hostname}]`;
  if (hostname.startsWith("[")) return hostname.replace("[", "[IPv6:");
  return [hostname, machineName()].find((name) => name.includes(".")) ?? hostname;
}

/** What the query of `url` sets wins over these. */
export function smtpOptions(
  url: string,
  siteUrl: string,
): typeof TIMEOUTS & { url: string; name: string; requireTLS: boolean } {
  const { hostname, username, password } = new URL(url);
  const requireTLS = Boolean(username || password) && !isLoopback(hostname.toLowerCase());
  return { url, ...TIMEOUTS, name: greetingName(siteUrl), requireTLS };
}

export async function sendBySmtp(url: string, siteUrl: string, message: SendMailOptions): Promise<void> {
  const transport = createTransport(smtpOptions(url, siteUrl));
  try {
    await transport.sendMail(message);
  } finally {
    transport.close();
  }
}
