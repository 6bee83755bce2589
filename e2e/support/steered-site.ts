import { matchCache } from "../../server/matches/store/cache";
import { nextPages } from "../../server/pages/start-pages";
import { loadConfig } from "../../server/platform/config";
import { serve } from "../../server/serve";
import { offerLongLanguage } from "./long-language";

// The built pages on a server whose clock stands still until the test that started it moves it. It is steered over the
// parent's own channel, and this file is no part of the `afterimage` command, so a real site has no such door.

offerLongLanguage();

let now = new Date();
const { site } = await serve(loadConfig(), nextPages(false), { now: () => now });

const commands = {
  async advance(milliseconds) {
    const later = new Date(now.getTime() + milliseconds);
    // The site was up all that while, so no time is given back.
    await site.db.siteState.updateMany({ data: { heartbeatAt: later } });
    now = later;
    site.signals.emit("matchDue", now);
  },
  allowOutbound: (host) => void Object.assign(site.config, { outboundAllow: [host] }),
  makeAdmin: async (name) => void (await site.db.user.updateMany({ where: { name }, data: { isAdmin: true } })),
  async confirm(name) {
    const { id, unverifiedEmail } = await site.db.user.findFirstOrThrow({ where: { name } });
    await site.db.user.update({ where: { id }, data: { email: unverifiedEmail, unverifiedEmail: null } });
    site.signals.emit("accountChanged", "here");
  },
  copyMatch: (id) =>
    site.db.match.findUniqueOrThrow({
      where: { id },
      select: { id: true, state: true, revision: true, version: true },
    }),
  /** Puts back a copy that was taken before the first move, as restoring a backup would. */
  async restoreMatch({ id, ...data }) {
    await site.db.logEntry.deleteMany({ where: { matchId: id } });
    await site.db.seat.updateMany({ where: { matchId: id }, data: { seenRevision: 0, turnStartRevision: 0 } });
    await site.db.match.update({ where: { id }, data });
    matchCache(site).delete(id);
  },
  peek: async (id) => (await site.db.match.findUniqueOrThrow({ where: { id } })).state,
  setState: async ({ id, state }) => {
    await site.db.match.update({ where: { id }, data: { state } });
    matchCache(site).delete(id);
  },
};

process.on("message", async ({ name, input }) => process.send({ result: await commands[name](input) }));
process.on("disconnect", () => process.exit());
console.log(`Afterimage is ready at ${site.url}`);
