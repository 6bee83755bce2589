import type { Translator } from "@/messages/translator";

interface Link {
  readonly label: string;
  readonly url: string;
}

export interface LetterItem extends Link {
  readonly notes: readonly string[];
}

/** An email's content. Everything in it is plain text. */
export interface Letter {
  /** The language that it is written in. */
  readonly t: Translator;
  readonly to: string;
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly items?: readonly LetterItem[];
  readonly action: Link;
  /** A short code to type, with the sentence that says where. */
  readonly code?: { readonly help: string; readonly text: string };
  readonly smallPrint?: string;
  /** Emails about matches have one; those that the reader asked for do not. */
  readonly unsubscribeUrl?: string;
}

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function renderText({ t, paragraphs, items = [], action, code, smallPrint, unsubscribeUrl }: Letter): string {
  const blocks = [
    ...paragraphs,
    ...items.map(({ label, notes, url }) => [label, ...notes, url].join("\n")),
    t("emails:textLink", { ...action }),
    code?.help,
    code?.text,
    smallPrint,
    unsubscribeUrl && t("emails:textLink", { label: t("emails:unsubscribe"), url: unsubscribeUrl }),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

const htmlLink = ({ label, url }: Link, style: string): string =>
  `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a>`;

const htmlItem = (item: LetterItem): string =>
  `<p>${[htmlLink(item, "color:#5636c9;font-weight:700"), ...item.notes.map(escapeHtml)].join("<br>")}</p>`;

const htmlSmall = (html: string): string => `<p style="font-size:13px;color:#5c5670">${html}</p>`;

const CODE = "font:700 28px/1.2 ui-monospace,monospace;letter-spacing:3px";

const BUTTON =
  "display:inline-block;padding:12px 20px;border-radius:12px;background:#5636c9;color:#ffffff;font-weight:700;text-decoration:none";

export function renderHtml({
  t,
  subject,
  paragraphs,
  items = [],
  action,
  code,
  smallPrint,
  unsubscribeUrl,
}: Letter): string {
  return `<!doctype html>
<html lang="${t.language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#faf6ee;color:#221c38;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:480px;margin:auto;padding:24px;background:#ffffff;border-radius:16px">
<p style="margin:0;font-weight:700;color:#5636c9">Afterimage</p>
<h1 style="margin:8px 0 16px;font-size:22px;line-height:1.25">${escapeHtml(subject)}</h1>
${paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll("\n", "<br>")}</p>`).join("\n")}
${items.map(htmlItem).join("\n")}
<p style="margin:24px 0">${htmlLink(action, BUTTON)}</p>
${code ? `<p>${escapeHtml(code.help)}</p><p translate="no" style="${CODE}">${escapeHtml(code.text)}</p>` : ""}
${smallPrint ? htmlSmall(escapeHtml(smallPrint)) : ""}
${unsubscribeUrl ? htmlSmall(htmlLink({ label: t("emails:unsubscribe"), url: unsubscribeUrl }, "color:inherit")) : ""}
</div>
</body>
</html>
`;
}
