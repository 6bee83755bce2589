import { z } from "zod";
import { LANGUAGES } from "@/messages/locales";
import { issueApiToken } from "@/server/accounts/api-tokens";
import { deleteAccount } from "@/server/accounts/delete-account";
import { signalAccountChange } from "@/server/accounts/events";
import { chooseLanguage } from "@/server/accounts/language";
import { changePreferences, mailPreferences } from "@/server/accounts/mail-preferences";
import {
  linkedProvider,
  listLinkedProviders,
  providerId,
  unlinkProvider,
} from "@/server/accounts/providers/linked-providers";
import { requireRecentSignIn } from "@/server/accounts/recent-sign-in";
import { listSessionsAndTokens, revokeSessionOrToken, sessionsAndTokens } from "@/server/accounts/sessions-and-tokens";
import { renameUser } from "@/server/accounts/users";
import { endVacation, startVacation, VACATION_DAYS_A_YEAR, vacationDaysLeft } from "@/server/accounts/vacation";
import { byId, done, text, words } from "./fields";
import { member, router, signedIn, signedInOnSite } from "./trpc";

export const settingsRouter = router({
  rename: member
    .input(z.object({ name: text(200) }))
    .output(done)
    .mutation(({ ctx, input }) => renameUser(ctx.site, ctx.caller, input.name)),
  set: member
    .input(z.object({ mailPreferences, isOnLeaderboards: z.boolean() }).partial())
    .output(done)
    .mutation(async ({ ctx, input }) => {
      const { mailPreferences: preferences, ...data } = input;
      if (preferences) await changePreferences(ctx.site, ctx.caller.id, preferences);
      await ctx.site.db.user.update({ where: { id: ctx.caller.id }, data });
      signalAccountChange(ctx.site, ctx.site.db);
    }),
  setLanguage: signedIn
    .input(z.object({ language: z.enum(Object.keys(LANGUAGES)) }))
    .output(done)
    .mutation(({ ctx, input }) => chooseLanguage(ctx.site, ctx.caller, input.language)),
  vacationDaysLeft: member
    .output(z.int())
    .query(({ ctx: { site, caller } }) => vacationDaysLeft(site.db, caller.id, site.now())),
  startVacation: member
    .input(z.object({ days: z.int().min(1).max(VACATION_DAYS_A_YEAR) }))
    .output(done)
    .mutation(({ ctx, input }) => startVacation(ctx.site, ctx.caller.id, input.days)),
  endVacation: member.output(done).mutation(({ ctx }) => endVacation(ctx.site, ctx.caller.id)),
  waysIn: signedIn.output(sessionsAndTokens).query(({ ctx }) => listSessionsAndTokens(ctx.site, ctx.t, ctx.caller)),
  closeWayIn: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => revokeSessionOrToken(ctx.site, ctx.caller, input.id)),
  createToken: signedInOnSite
    .input(z.object({ name: words(60), password: text(1000).optional() }))
    .output(z.object({ id: z.string(), token: z.string() }))
    .mutation(async ({ ctx: { site, network, caller }, input }) => {
      await requireRecentSignIn(site, network, caller, input.password);
      return issueApiToken(site.db, caller.id, input.name, site.now());
    }),
  providers: member.output(z.array(linkedProvider)).query(({ ctx }) => listLinkedProviders(ctx.site, ctx.caller)),
  unlinkProvider: signedInOnSite
    .input(z.object({ id: providerId }))
    .output(done)
    .mutation(({ ctx, input }) => unlinkProvider(ctx.site, ctx.network, ctx.caller, input.id)),
  deleteAccount: signedInOnSite
    .input(z.object({ password: text(1000).default("") }))
    .output(done)
    .mutation(({ ctx, input }) => deleteAccount(ctx.site, ctx.network, ctx.caller, input.password)),
});
