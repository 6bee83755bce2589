import { defineJob } from "@/server/platform/jobs/kind";
import { POSTING_JOB } from "@/server/platform/outbound/job-settings";
import { type Channel, delivery } from "../../channel";
import { sendInJob } from "../../endpoints/send";
import { findWorking } from "../../endpoints/targets";
import { type Item, writeWebhook } from "./formats";
import { claimEvents } from "./posted-events";

export const webhookChannel: Channel = {
  kind: defineJob({ name: "webhook", schema: delivery, ...POSTING_JOB }),

  findTargets: async (site, reader) =>
    (await findWorking(site, reader, { format: { not: "push" } })).map(({ id }) => id),

  async send(site, job, reader, allNews) {
    const [endpoint] = await findWorking(site, reader, { id: job.payload.target ?? "" });
    if (!endpoint) return;
    const { t } = reader;
    // Where others have added the same address, "your turn" would not say whose, and a result would come from each.
    const isShared = (await site.db.endpoint.count({ where: { urlHash: endpoint.urlHash, goneAt: null } })) > 1;
    const events = isShared ? allNews.flatMap(({ forGroup }) => forGroup?.event ?? []) : [];
    const claimed = await claimEvents(site, job.id, endpoint, events);
    const [first, ...more] = allNews.flatMap((news): Item[] => {
      const forGroup = isShared ? news.forGroup : undefined;
      if (forGroup && !claimed.includes(forGroup.event)) return [];
      const { title, lines } = forGroup ?? { title: news.title, lines: news.paragraphs.flat() };
      const url = site.url + news.action.path;
      return [{ title: t(title), lines: lines.map((line) => t(line)), url, matchId: news.matchId }];
    });
    if (!first) return;
    const outgoing = writeWebhook(site, endpoint, { id: job.id, type: "notice", t, items: [first, ...more] });
    await sendInJob(site, job, endpoint, outgoing);
  },
};
