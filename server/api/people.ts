import { z } from "zod";
import { describePlayer, listRecentOpponents, profile } from "@/server/history/profile";
import { listBlocked, setBlocked } from "@/server/people/blocks";
import { reportPlayer } from "@/server/people/report-player";
import { done, id, text, words } from "./fields";
import { router, signedIn } from "./trpc";

export const peopleRouter = router({
  profile: signedIn
    .input(z.object({ name: text(200) }))
    .output(profile)
    .query(({ ctx, input }) => describePlayer(ctx.site.db, ctx.caller, input.name, ctx.t)),
  recentOpponents: signedIn
    .output(z.array(z.string()))
    .query(({ ctx }) => listRecentOpponents(ctx.site.db, ctx.caller)),
  blocked: signedIn
    .output(z.array(z.object({ id: z.string(), name: z.string() })))
    .query(({ ctx }) => listBlocked(ctx.site.db, ctx.caller)),
  setBlocked: signedIn
    .input(z.object({ userId: id, blocked: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setBlocked(ctx.site.db, ctx.caller, input.userId, input.blocked)),
  report: signedIn
    .input(z.object({ userId: id, reason: words(1000), matchId: id.optional() }))
    .output(done)
    .mutation(({ ctx, input }) => reportPlayer(ctx.site, ctx.caller, input)),
});
