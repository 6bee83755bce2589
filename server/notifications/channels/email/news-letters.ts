import { LINK_LIFETIMES } from "@/server/accounts/links";
import { unsubscribeUrl } from "@/server/accounts/opt-out";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
import type { News } from "../../news/news";
import type { Reader } from "../../reader";
import type { Letter, LetterItem } from "./letter";
import type { IssueLink } from "./send-letter";

async function urlOf(site: Site, { invitationId, action }: News, issueLink: IssueLink): Promise<string> {
  return site.url + (invitationId ? `/join/${await issueLink("invitation", { invitationId })}` : action.path);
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
async function listNews(site: Site, reader: Reader, all: readonly News[], issueLink: IssueLink): Promise<LetterItem[]> {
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
      url: await urlOf(site, news, issueLink),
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
  const frame = {
    t,
    to: address,
    unsubscribeUrl: first.kind ? unsubscribeUrl(site, address) : undefined,
    smallPrint: all.some(({ invitationId }) => invitationId)
      ? t("emails:invitationSmallPrint", { lifetime: describeDuration(LINK_LIFETIMES.invitation) })
      : undefined,
  };
  if (all.length === 1) {
    return {
      ...frame,
      subject: t(first.title),
      paragraphs: first.paragraphs.map((lines) => lines.map((line) => t(line)).join("\n")),
      action: { label: t(first.action.label), url: await urlOf(site, first, issueLink) },
    };
  }
  const count = all.length;
  return {
    ...frame,
    subject: all.every(({ kind }) => kind === "turn")
      ? t("emails:merged.turns", { count })
      : t("emails:merged.news", { count }),
    paragraphs: [],
    items: await listNews(site, reader, all, issueLink),
    action: { label: t("emails:merged.action"), url: `${site.url}/` },
  };
}
