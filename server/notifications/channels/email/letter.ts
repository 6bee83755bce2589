import type { MailKind } from "@/server/accounts/mail-preferences";

/** An email's content. Everything in it is plain text. */
export interface Letter {
  readonly to: string;
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly action: { readonly label: string; readonly url: string };
  readonly links?: readonly Letter["action"][];
  /** Set for news of matches, whose timing the reader chooses. */
  readonly kind?: MailKind;
  /** It is not held beyond this moment. */
  readonly notAfter?: Date;
  readonly smallPrint?: string;
  /** Emails about matches have one; those that the reader asked for do not. */
  readonly unsubscribeUrl?: string;
  /** Counts against the daily limit of an unverified address. */
  readonly rationed?: boolean;
}

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function renderText({ paragraphs, links = [], action, smallPrint, unsubscribeUrl }: Letter): string {
  const unsubscribe = unsubscribeUrl && `Stop emails about matches:\n${unsubscribeUrl}`;
  const blocks = [
    ...paragraphs,
    ...[...links, action].map(({ label, url }) => `${label}:\n${url}`),
    smallPrint,
    unsubscribe,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function renderHtml({ subject, paragraphs, links = [], action, smallPrint, unsubscribeUrl }: Letter): string {
  const small = (html: string): string => `<p style="font-size:13px;color:#5c5670">${html}</p>`;
  const url = escapeHtml(action.url);
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#faf6ee;color:#221c38;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:480px;margin:auto;padding:24px;background:#ffffff;border-radius:16px">
<p style="margin:0;font-weight:700;color:#5636c9">Afterimage</p>
<h1 style="margin:8px 0 16px;font-size:22px;line-height:1.25">${escapeHtml(subject)}</h1>
${paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll("\n", "<br>")}</p>`).join("\n")}
${links.map((link) => `<p><a href="${escapeHtml(link.url)}" style="color:#5636c9">${escapeHtml(link.label)}</a></p>`).join("\n")}
<p style="margin:24px 0"><a href="${url}" style="display:inline-block;padding:12px 20px;border-radius:12px;background:#5636c9;color:#ffffff;font-weight:700;text-decoration:none">${escapeHtml(action.label)}</a></p>
${smallPrint ? small(escapeHtml(smallPrint)) : ""}
${unsubscribeUrl ? small(`<a href="${escapeHtml(unsubscribeUrl)}" style="color:inherit">Stop emails about matches</a>`) : ""}
</div>
</body>
</html>
`;
}
