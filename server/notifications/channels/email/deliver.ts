import { rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTransport, type NodemailerError, type SendMailOptions } from "nodemailer";
import { privateFolder } from "@/server/platform/data-folder";
import { JobRefused } from "@/server/platform/jobs/failures";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { type Letter, renderHtml, renderText } from "./letter";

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
    headers: { "Auto-Submitted": "auto-generated", ...oneClick },
  };
}

async function sendBySmtp(url: string, message: SendMailOptions): Promise<void> {
  const timeouts = { connectionTimeout: 10 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 60 * SECOND };
  try {
    await createTransport({ url, ...timeouts }).sendMail(message);
  } catch (error) {
    const { command, responseCode = 0, message: cause } = error as NodemailerError;
    // A refused sign-in or sender is the operator's to mend, and then every waiting email should go.
    const aboutThisEmail = command === "RCPT TO" || command === "DATA";
    throw aboutThisEmail && responseCode >= 500 ? new JobRefused(cause) : error;
  }
}

async function saveToFolder(site: Site, id: string, message: SendMailOptions): Promise<void> {
  const folder = await privateFolder(site.config.dataDir, "mail");
  const sent = await createTransport({ streamTransport: true, buffer: true, newline: "windows" }).sendMail(message);
  const draft = path.join(await privateFolder(site.config.dataDir, "run"), id);
  await writeFile(draft, sent.message, { mode: 0o600, flush: true });
  await rename(draft, path.join(folder, `${site.now().toISOString().replace(/[:.]/g, "-")}-${id}.eml`));
}

export async function deliver(site: Site, id: string, letter: Letter): Promise<void> {
  const message = makeMessage(site, id, letter);
  if (site.config.smtpUrl) return sendBySmtp(site.config.smtpUrl, message);
  await saveToFolder(site, id, message);
  site.say(`Email to ${letter.to}: ${letter.subject}\n  ${letter.action.url}`);
}
