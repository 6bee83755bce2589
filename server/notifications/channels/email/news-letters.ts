import { LINK_LIFETIMES } from "@/server/accounts/links";
import { unsubscribeUrl } from "@/server/accounts/opt-out";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
import type { News } from "../../news/news";
import type { Reader } from "../../reader";
import type { Letter, LetterItem } from "./letter";
import type { IssueLink } from "./send-letter";

/** Gives the address that opens a path, or for an invitation its personal link. */
type UrlOf = (path: string, invitationId?: string) => Promise<string>;

/** A guest has no other way to sign in, so each link in their email can let them back in. */
async function makeUrls(site: Site, { user, address }: Reader, issueLink: IssueLink): Promise<UrlOf> {
  const token = user?.isGuest && (await issueLink("guestReturn", { userId: user.id, email: address }));
  return async (path, invitationId) => {
    if (invitationId) return `${site.url}/join/${await issueLink("invitation", { invitationId })}`;
    return site.url + (token ? `/return/${token}?next=${encodeURIComponent(path)}` : path);
  };
}

function smallPrintFor({ t, user }: Reader, all: readonly News[]): string | undefined {
  if (user?.isGuest) {
    return t("guest-mail:smallPrint", { name: user.name, lifetime: describeDuration(LINK_LIFETIMES.guestReturn) });
  }
  if (!all.some(({ invitationId }) => invitationId)) return undefined;
  return t("emails:invitationSmallPrint", { lifetime: describeDuration(LINK_LIFETIMES.invitation) });
}

function describeDeadline({ t, preferences }: Reader, deadlineAt: Date, now: Date): string {
  const moment = deadlineAt.toLocaleString(t.locale, {
    timeZone: preferences.timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return t("emails:merged.deadline", { moment, time: describeDuration(deadlineAt.getTime() - now.getTime()) });
}

/** The most urgent comes first. They are numbered, since two matches can be alike in everything else. */
async function listNews(site: Site, reader: Reader, all: readonly News[], urlOf: UrlOf): Promise<LetterItem[]> {
  const { t } = reader;
  const urgency = ({ deadlineAt }: News): number => deadlineAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  const items: LetterItem[] = [];
  for (const news of all.toSorted((a, b) => urgency(a) - urgency(b))) {
    const { title, summary = news.paragraphs[0]?.[0], deadlineAt } = news;
    items.push({
      label: t("emails:merged.item", { number: items.length + 1, title }),
      notes: [
        ...(summary ? [t(summary)] : []),
        ...(deadlineAt ? [describeDeadline(reader, deadlineAt, site.now())] : []),
      ],
      url: await urlOf(news.action.path, news.invitationId),
    });
  }
  return items;
}

export async function writeNewsLetter(
  site: Site,
  reader: Reader & { readonly address: string },
  all: readonly [News, ...News[]],
  issueLink: IssueLink,
): Promise<Letter> {
  const { t, address } = reader;
  const [first] = all;
  const urlOf = await makeUrls(site, reader, issueLink);
  const frame = {
    t,
    to: address,
    unsubscribeUrl: first.kind || reader.user?.isGuest ? unsubscribeUrl(site, address) : undefined,
    smallPrint: smallPrintFor(reader, all),
  };
  if (all.length === 1) {
    return {
      ...frame,
      subject: t(first.title),
      paragraphs: first.paragraphs.map((lines) => lines.map((line) => t(line)).join("\n")),
      action: { label: t(first.action.label), url: await urlOf(first.action.path, first.invitationId) },
    };
  }
  const count = all.length;
  return {
    ...frame,
    subject: all.every(({ kind }) => kind === "turn")
      ? t("emails:merged.turns", { count })
      : t("emails:merged.news", { count }),
    paragraphs: [],
    items: await listNews(site, reader, all, urlOf),
    action: { label: t("emails:merged.action"), url: await urlOf("/") },
  };
}
