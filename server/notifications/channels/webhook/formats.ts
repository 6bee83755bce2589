import { Webhook } from "standardwebhooks";
import type { Translator } from "@/messages/translator";
import type { Endpoint } from "@/server/platform/db/generated/client";
import type { Outgoing } from "@/server/platform/outbound/post";
import type { Site } from "@/server/platform/site";
import { clip, defuse, escapeDiscord, escapeSlack } from "./plain-text";

export const WEBHOOK_FORMATS = ["discord", "slack", "ntfy", "json"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Only `url` is the site's own. The rest may hold whatever users have typed. */
export interface Item {
  readonly title: string;
  readonly lines: readonly string[];
  readonly url: string;
  readonly matchId: string | null;
}

export interface Post {
  /** The same for each attempt, so that a receiver can recognise a repeat. */
  readonly id: string;
  readonly type: "notice" | "announcement" | "test";
  readonly t: Translator;
  readonly items: readonly [Item, ...Item[]];
}

/** One item fits each service at these lengths, even if every character is escaped. */
const LONGEST_TITLE = 200;
const LONGEST_BODY = 550;
const SUPPRESS_EMBEDS = 4;

/** Discord counts 2,000 characters, Slack advises 4,000, and ntfy makes a file of more than 4,096 bytes. */
const DISCORD: Style = { escape: escapeDiscord, link: (url) => `<${url}>`, fits: (text) => text.length <= 2000 };
const SLACK: Style = { escape: escapeSlack, link: (url) => url, fits: (text) => text.length <= 4000 };
const NTFY: Style = { escape: (text) => text, link: (url) => url, fits: (text) => Buffer.byteLength(text) <= 4000 };

interface Style {
  escape(text: string): string;
  link(url: string): string;
  fits(text: string): boolean;
}

const safeTitle = ({ title }: Item): string => clip(defuse(title), LONGEST_TITLE);

function writeItem(style: Style, item: Item, lines: readonly string[]): string {
  const body = clip(lines.map(defuse).join("\n"), LONGEST_BODY);
  return [style.escape(safeTitle(item)), style.escape(body), style.link(item.url)].filter(Boolean).join("\n");
}

/** Several items are listed by their titles, as many as fit. */
function writeText(site: Site, style: Style, { t, items }: Post): string {
  if (items.length === 1) return writeItem(style, items[0], items[0].lines);
  const blocks = items.map((item) => writeItem(style, item, []));
  for (let shown = blocks.length; ; shown--) {
    const count = blocks.length - shown;
    const rest = count > 0 ? [`${t("channels:post.more", { count })}\n${style.link(`${site.url}/`)}`] : [];
    const text = [...blocks.slice(0, shown), ...rest].join("\n\n");
    if (shown === 1 || style.fits(text)) return text;
  }
}

function headline(site: Site, { t, items }: Post): Item {
  if (items.length === 1) return items[0];
  const title = t("channels:post.several", { count: items.length });
  return { title, lines: items.map((item) => item.title), url: `${site.url}/`, matchId: null };
}

const asJson = (body: object): Outgoing & { body: string } => ({
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/** A header holds only ASCII, and ntfy decodes whatever looks like RFC 2047. */
const encodeHeader = (text: string): string =>
  /^[ -~]*$/.test(text) && !text.includes("=?") ? text : `=?UTF-8?B?${Buffer.from(text).toString("base64")}?=`;

function writeNtfy(site: Site, post: Post): Outgoing {
  const head = headline(site, post);
  return {
    headers: { "Content-Type": "text/plain; charset=utf-8", Title: encodeHeader(safeTitle(head)), Click: head.url },
    body: writeText(site, NTFY, post),
  };
}

/** For a program, so the text is as it was typed. */
function writeSigned(site: Site, secret: string, post: Post): Outgoing {
  const now = site.now();
  const dataOf = ({ title, lines, url, matchId }: Item): object => ({ title, body: lines.join("\n"), url, matchId });
  const data = { ...dataOf(headline(site, post)), items: post.items.map(dataOf) };
  const { headers, body } = asJson({ type: post.type, timestamp: now.toISOString(), data });
  const signature = {
    "webhook-id": post.id,
    "webhook-timestamp": Math.floor(now.getTime() / 1000),
    "webhook-signature": new Webhook(secret).sign(post.id, now, body),
  };
  return { headers: { ...headers, ...signature }, body };
}

export function writeWebhook(
  site: Site,
  { format, secret }: Pick<Endpoint, "format" | "secret">,
  post: Post,
): Outgoing {
  switch (format) {
    case "discord":
      return asJson({
        content: writeText(site, DISCORD, post),
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
      });
    case "slack":
      return asJson({ text: writeText(site, SLACK, post), mrkdwn: false, unfurl_links: false, unfurl_media: false });
    case "ntfy":
      return writeNtfy(site, post);
    default:
      return writeSigned(site, secret ?? "", post);
  }
}
