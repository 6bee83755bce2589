import { rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTransport, type SendMailOptions } from "nodemailer";
import { privateFolder } from "@/server/platform/data-folder";
import type { Site } from "@/server/platform/site";
import { type Letter, renderHtml, renderText } from "./letter";
import { sendBySmtp } from "./smtp";

function makeMessage(site: Site, id: string, letter: Letter): SendMailOptions {
  const { hostname } = new URL(site.url);
  const domain = /^[\d.]+$|^\[/.test(hostname) ? "localhost" : hostname;
  const oneClick = letter.unsubscribeUrl && {
    // Prepared, because some mail clients cannot read this header once it is folded.
    "List-Unsubscribe": { prepared: true, value: `<${letter.unsubscribeUrl}>` },
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
  return {
    from: site.config.mailFrom ?? { name: "Afterimage", address: `afterimage@${domain}` },
    to: { name: "", address: letter.to },
    subject: letter.subject,
    messageId: `<${id}@${domain}>`,
    text: renderText(letter),
    html: renderHtml(letter),
    headers: { "Auto-Submitted": "auto-generated", "Content-Language": letter.t.language, ...oneClick },
  };
}

async function saveToFolder(site: Site, id: string, message: SendMailOptions): Promise<void> {
  const folder = await privateFolder(site.config.dataDir, "mail");
  const sent = await createTransport({ streamTransport: true, buffer: true, newline: "windows" }).sendMail(message);
  const draft = path.join(await privateFolder(site.config.dataDir, "run"), id);
  await writeFile(draft, sent.message, { mode: 0o600, flush: true });
  await rename(draft, path.join(folder, `${site.now().toISOString().replace(/[:.]/g, "-")}-${id}.eml`));
}

/** To the mail server, or to a folder if there is none. `signal` cuts the connection. */
export async function deliver(site: Site, id: string, letter: Letter, signal: AbortSignal): Promise<void> {
  const message = makeMessage(site, id, letter);
  if (site.config.smtpUrl) return sendBySmtp(site.config.smtpUrl, site.url, { ...message, signal });
  await saveToFolder(site, id, message);
  site.say(
    `Email to ${letter.to}: ${letter.subject}\n  ${letter.action.url}${letter.code ? `\n  Code: ${letter.code.text}` : ""}`,
  );
}
