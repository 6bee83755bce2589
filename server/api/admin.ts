import { z } from "zod";
import { cancelAnyMatch } from "@/server/admin/cancel-match";
import { channelQueues, listChannelQueues, queueName, retryChannelQueue } from "@/server/admin/channel-queues";
import { listMailQueue, mailQueue, retryMail, sendTestMail } from "@/server/admin/mail-queue";
import { addUserAsAdmin, changeUser, findUsers, USER_CHANGES, userRow } from "@/server/admin/manage-users";
import { describeSite, overview, setRegistration } from "@/server/admin/overview";
import { closeReport } from "@/server/admin/reports";
import { auditPage, listAudit } from "@/server/platform/audit";
import { byId, done, gameId, id, text } from "./fields";
import { moderationProcedures } from "./moderation";
import { adminOnly, router } from "./trpc";
import { workbenchProcedures } from "./workbench";

export const adminRouter = router({
  overview: adminOnly.output(overview).query(({ ctx }) => describeSite(ctx.site, ctx.t)),
  setRegistration: adminOnly
    .input(z.object({ isOpen: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setRegistration(ctx.site, ctx.caller, input.isOpen)),
  cancelMatch: adminOnly
    .input(z.object({ id: text(500).trim() }))
    .output(done)
    .mutation(({ ctx, input }) => cancelAnyMatch(ctx.site, ctx.caller, input.id)),
  closeReport: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => closeReport(ctx.site, ctx.caller, input.id)),
  users: adminOnly
    .input(z.object({ search: text(300) }))
    .output(z.array(userRow))
    .query(({ ctx, input }) => findUsers(ctx.site.db, input.search)),
  addUser: adminOnly
    .input(z.object({ name: text(200), email: text(400) }))
    .output(byId)
    .mutation(({ ctx, input }) => addUserAsAdmin(ctx.site, ctx.caller, input)),
  changeUser: adminOnly
    .input(byId.extend({ change: z.enum(USER_CHANGES) }))
    .output(done)
    .mutation(({ ctx, input }) => changeUser(ctx.site, ctx.caller, input.id, input.change)),
  mailQueue: adminOnly.output(mailQueue).query(({ ctx }) => listMailQueue(ctx.site.db)),
  retryMail: adminOnly
    .input(z.object({ id: id.optional() }))
    .output(done)
    .mutation(({ ctx, input }) => retryMail(ctx.site, ctx.caller, input.id)),
  sendTestMail: adminOnly.output(done).mutation(({ ctx }) => sendTestMail(ctx.site, ctx.caller)),
  channelQueues: adminOnly.output(channelQueues).query(({ ctx }) => listChannelQueues(ctx.site.db)),
  retryChannelQueue: adminOnly
    .input(z.object({ name: queueName }))
    .output(done)
    .mutation(({ ctx, input }) => retryChannelQueue(ctx.site, ctx.caller, input.name)),
  audit: adminOnly
    .input(z.object({ topic: gameId.optional(), cursor: z.int32().nullish() }))
    .output(auditPage)
    .query(({ ctx, input }) => listAudit(ctx.site.db, ctx.t, input)),

  ...workbenchProcedures,
  ...moderationProcedures,
});
