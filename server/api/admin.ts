import { z } from "zod";
import { cancelAnyMatch } from "@/server/admin/cancel-match";
import { listMailQueue, mailQueue, retryMail, sendTestMail } from "@/server/admin/mail-queue";
import { addUserAsAdmin, changeUser, findUsers, USER_CHANGES, userRow } from "@/server/admin/manage-users";
import { closeReport, describeSite, overview, setRegistration } from "@/server/admin/overview";
import { matchView } from "@/server/matches/views/schemas";
import { auditPage, listAudit } from "@/server/platform/audit";
import { setRulesetRole } from "@/server/rulesets/publish";
import { checkRules, discardDraft, openWorkbench, rulesCheck, saveDraft, workbench } from "@/server/rulesets/workbench";
import { cancelLabRun, getLabRun, labRun, startLabRun } from "@/server/workshop/lab/runs";
import { labTask } from "@/server/workshop/lab/task";
import { tryDraft } from "@/server/workshop/try-draft";
import { byId, done, gameId, id, rulesetText, text } from "./fields";
import { adminOnly, router } from "./trpc";

export const adminRouter = router({
  overview: adminOnly.output(overview).query(({ ctx }) => describeSite(ctx.site)),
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
  audit: adminOnly
    .input(z.object({ topic: gameId.optional(), cursor: z.int32().nullish() }))
    .output(auditPage)
    .query(({ ctx, input }) => listAudit(ctx.site.db, ctx.t, input)),

  workbench: adminOnly
    .input(z.object({ game: gameId }))
    .output(workbench)
    .query(({ ctx, input }) => openWorkbench(ctx.site.db, input.game)),
  // It changes nothing, but two sets of rules are too long for an address.
  checkRules: adminOnly
    .input(z.object({ game: gameId, rules: z.unknown().optional(), against: z.unknown().optional() }))
    .output(rulesCheck)
    .mutation(({ input }) => checkRules(input)),
  saveDraft: adminOnly
    .input(rulesetText.extend({ id: id.optional() }))
    .output(byId)
    .mutation(({ ctx, input }) => saveDraft(ctx.site, ctx.caller, input)),
  discardDraft: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => discardDraft(ctx.site, ctx.caller, input.id)),
  tryDraft: adminOnly
    .input(rulesetText.extend({ seats: z.int().min(1).max(20) }))
    .output(matchView)
    .mutation(({ ctx, input }) => tryDraft(ctx.site, ctx.caller, input)),
  setRulesetRole: adminOnly
    .input(byId.extend({ role: z.enum(["default", "offered", "retired"]) }))
    .output(done)
    .mutation(({ ctx, input }) => setRulesetRole(ctx.site, ctx.caller, input.id, input.role)),

  startLab: adminOnly
    .input(labTask)
    .output(byId)
    .mutation(({ ctx, input }) => startLabRun(ctx.site, input)),
  labRun: adminOnly
    .input(byId)
    .output(labRun)
    .query(({ ctx, input }) => getLabRun(ctx.site.db, input.id)),
  cancelLab: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => cancelLabRun(ctx.site.db, input.id)),
});
