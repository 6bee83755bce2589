import type { Translator } from "@/messages/translator";
import { defineJob } from "@/server/platform/jobs/kind";
import { POSTING_JOB } from "@/server/platform/outbound/job-settings";
import { type Channel, delivery } from "../../channel";
import { sendInJob } from "../../endpoints/send";
import { findWorking } from "../../endpoints/targets";
import type { News } from "../../news/news";
import { findWatched } from "../../presence";
import { type Push, writePush } from "./write-push";

/** News of more matches than this, as in a digest, makes one push. */
const MOST_APART = 3;

const tagOf = ({ matchId, title }: News): string => matchId ?? title.key;

/** The device keeps one notice for a match, so of several only one is sent: one with a deadline, or else the latest. */
function onePerTag(all: readonly News[]): News[] {
  const ranked = all.toSorted((a, b) => Number(a.deadlineAt !== undefined) - Number(b.deadlineAt !== undefined));
  return [...new Map(ranked.map((news) => [tagOf(news), news])).values()];
}

function pushOf(t: Translator, news: News): Push {
  const { title, paragraphs, action, deadlineAt } = news;
  const body = paragraphs.map((lines) => lines.map((line) => t(line)).join(" · ")).join("\n");
  return { title: t(title), body, path: action.path, tag: tagOf(news), deadlineAt };
}

const summarise = (t: Translator, all: readonly News[]): Push => ({
  title: t("channels:post.several", { count: all.length }),
  body: all.map(({ title }) => t(title)).join("\n"),
  path: "/",
  tag: "summary",
});

export const pushChannel: Channel = {
  kind: defineJob({ name: "push", schema: delivery, ...POSTING_JOB }),

  findTargets: async (site, reader) => (await findWorking(site, reader, { format: "push" })).map(({ id }) => id),

  async send(site, job, reader, allNews) {
    const [endpoint] = await findWorking(site, reader, { id: job.payload.target ?? "" });
    if (!endpoint) return;
    // Decided here and not in the browser, since iOS ends a subscription whose pushes show nothing.
    const watched = await findWatched(site, endpoint.userId);
    const unseen = onePerTag(allNews.filter(({ kind, matchId }) => !(kind && matchId && watched.includes(matchId))));
    const { t } = reader;
    for (const push of unseen.length > MOST_APART ? [summarise(t, unseen)] : unseen.map((news) => pushOf(t, news))) {
      if (!(await sendInJob(site, job, endpoint, await writePush(site, endpoint, push)))) return;
    }
  },
};
