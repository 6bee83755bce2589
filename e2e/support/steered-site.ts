import { matchCache } from "../../server/matches/store/cache";
import { nextPages } from "../../server/pages/start-pages";
import { loadConfig } from "../../server/platform/config";
import { serve } from "../../server/serve";

// The built pages on a server whose clock stands still until the test that started it moves it. It is steered over the
// parent's own channel, and this file is no part of the `afterimage` command, so a real site has no such door.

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
  makeAdmin: async (name) => void (await site.db.user.updateMany({ where: { name }, data: { isAdmin: true } })),
  peek: async (id) => (await site.db.match.findUniqueOrThrow({ where: { id } })).state,
  setState: async ({ id, state }) => {
    await site.db.match.update({ where: { id }, data: { state } });
    matchCache(site).delete(id);
  },
};

process.on("message", async ({ name, input }) => process.send({ result: await commands[name](input) }));
process.on("disconnect", () => process.exit());
console.log(`Afterimage is ready at ${site.url}`);
