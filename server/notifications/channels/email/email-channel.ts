import { accountMailKind, SMTP_JOB } from "@/server/accounts/account-mail";
import type { Db } from "@/server/platform/db/database";
import { defineJob } from "@/server/platform/jobs/kind";
import { endPause } from "@/server/platform/jobs/service-faults";
import { type Charge, withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { type Channel, delivery } from "../../channel";
import type { News } from "../../news/news";
import type { Reader } from "../../reader";
import { writeNewsLetter } from "./news-letters";
import { sendLetter } from "./send-letter";

/** An unsubscribe stops news of matches and all that goes to a guest, but not an alert to an account. */
const wantsEmail = (reader: Reader, news: News): boolean =>
  reader.address !== null && !((news.kind || reader.user?.isGuest) && reader.isUnsubscribed);

export const emailChannel: Channel = {
  kind: defineJob({ name: "email", schema: delivery, concurrency: 4, ...SMTP_JOB }),

  // The address is looked up again for each attempt, so an email that waits follows a change of address.
  findTargets: async (_site, reader, news) => (wantsEmail(reader, news) ? [null] : []),

  async send(site, job, reader, allNews) {
    const { address, user } = reader;
    const [first, ...more] = allNews.filter((news) => wantsEmail(reader, news));
    if (!address || !first) return;
    // An unconfirmed address may be a stranger's. Past the limit the job waits; it is not dropped.
    const isRationed =
      !user?.email && [first, ...more].some(({ kind, to }) => (kind || user?.isGuest) && "userId" in to);
    const charges: Charge[] = isRationed ? [["matchMailToUnverified", address]] : [];
    await withinLimits(site.limits, charges, () =>
      sendLetter(site, job, (issueLink) => writeNewsLetter(site, { ...reader, address }, [first, ...more], issueLink)),
    );
  },
};

/** The kinds of job that talk to the mail server. */
export const SMTP_KINDS: string[] = [emailChannel.kind.name, accountMailKind.name];

/** Ends the site's back-off, and that of each email that has failed but is not given up. */
export async function resumeMail(site: Site, tx: Db): Promise<void> {
  const where = { kind: { in: SMTP_KINDS }, lastError: { not: null }, failedAt: null };
  await tx.job.updateMany({ where, data: { runAt: site.now() } });
  await endPause(site, tx, SMTP_JOB.service);
}
