import { z } from "zod";
import { displayAddress } from "@/server/accounts/identity";
import { changePreferences, mailPreferences, preferenceChanges } from "@/server/accounts/mail-preferences";
import {
  addressWantsMail,
  describeSubscription,
  readUnsubscribeToken,
  setAccountWantsMail,
  setWantsMail,
} from "@/server/accounts/opt-out";
import { isLoopback } from "@/server/platform/config";
import { done, token } from "./fields";
import { anybody, member, router, signedIn } from "./trpc";

export const mailRouter = router({
  /** What would keep an email or a link from reaching a friend. */
  reach: anybody
    .output(z.object({ url: z.string(), mailStaysLocal: z.boolean(), linksStayLocal: z.boolean() }))
    .query(({ ctx: { site } }) => ({
      url: site.url,
      mailStaysLocal: site.config.smtpUrl === undefined,
      linksStayLocal: isLoopback(new URL(site.url).hostname),
    })),
  subscription: anybody
    .input(z.object({ token }))
    .output(z.object({ email: z.string(), wanted: z.boolean() }))
    .query(async ({ ctx, input }) => {
      const email = readUnsubscribeToken(ctx.site, input.token);
      return { email: displayAddress(email), wanted: await addressWantsMail(ctx.site.db, email) };
    }),
  setByLink: anybody
    .input(z.object({ token, wanted: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setWantsMail(ctx.site.db, readUnsubscribeToken(ctx.site, input.token), input.wanted)),
  set: member
    .input(z.object({ wanted: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setAccountWantsMail(ctx.site.db, ctx.caller, input.wanted)),
  choices: signedIn
    .output(
      z.object({
        email: z.string().nullable(),
        wanted: z.boolean(),
        canResume: z.boolean(),
        preferences: mailPreferences,
        /** Until one is saved, times are in UTC. */
        hasTimeZone: z.boolean(),
      }),
    )
    .query(async ({ ctx: { site, caller } }) => {
      const user = await site.db.user.findUniqueOrThrow({ where: { id: caller.id } });
      const email = user.email ?? user.unverifiedEmail;
      return {
        ...(await describeSubscription(site.db, user)),
        email: email && displayAddress(email),
        preferences: mailPreferences.parse(user.mailPreferences),
        hasTimeZone: preferenceChanges.parse(user.mailPreferences).timeZone !== undefined,
      };
    }),
  /** What is left out stays as it is. */
  changePreferences: signedIn
    .input(preferenceChanges)
    .output(done)
    .mutation(({ ctx, input }) => changePreferences(ctx.site, ctx.caller.id, input)),
});
