import { z } from "zod";
import { hasOptedOut, readUnsubscribeToken, setWantsMail } from "@/server/accounts/opt-out";
import { isLoopback } from "@/server/platform/config";
import { Refusal } from "@/server/platform/errors";
import { done, token } from "./fields";
import { anybody, router, signedIn } from "./trpc";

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
      return { email, wanted: !(await hasOptedOut(ctx.site.db, email)) };
    }),
  setByLink: anybody
    .input(z.object({ token, wanted: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setWantsMail(ctx.site.db, readUnsubscribeToken(ctx.site, input.token), input.wanted)),
  set: signedIn
    .input(z.object({ wanted: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => {
      if (!ctx.caller.email) throw new Refusal("FORBIDDEN", "Confirm your email address first.");
      return setWantsMail(ctx.site.db, ctx.caller.email, input.wanted);
    }),
});
