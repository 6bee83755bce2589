import { z } from "zod";
import { requireAccountLink } from "@/server/accounts/account-link";
import { accountView, describeAccount } from "@/server/accounts/describe-account";
import { becomeFirstAdmin } from "@/server/accounts/first-admin";
import { admitGuest } from "@/server/accounts/guests";
import { describeSignInLink, signInWithLink } from "@/server/accounts/link-sign-in";
import { requestLink, requestVerification } from "@/server/accounts/request-mail";
import { endAllSessions } from "@/server/accounts/sessions";
import { changePassword, resetPassword } from "@/server/accounts/set-password";
import { signInWithPassword } from "@/server/accounts/sign-in";
import { signUp } from "@/server/accounts/sign-up";
import { verifyAddress } from "@/server/accounts/verify-address";
import { destination, done, text, token } from "./fields";
import { anybody, maybeSignedIn, member, router, signedIn, signedInOnSite } from "./trpc";

// Generous: the services have the real limits, and better words for them.
const name = text(200);
const email = text(400);
const password = text(1000);

const admission = z.object({ ticket: z.string(), destination: z.string() });
const signInOffer = z.object({
  email: z.string(),
  account: z.object({ name: z.string(), verified: z.boolean() }).nullable(),
});

export const accountRouter = router({
  me: maybeSignedIn
    .output(accountView.nullable())
    .query(({ ctx }) => ctx.caller && describeAccount(ctx.site, ctx.caller)),
  signUp: anybody
    .input(z.object({ name, email, password, destination }))
    .output(admission)
    .mutation(({ ctx, input }) => signUp(ctx.site, ctx.network, input)),
  enterAsGuest: anybody
    .input(z.object({ name: name.optional(), destination }))
    .output(admission)
    .mutation(({ ctx, input }) => admitGuest(ctx.site, ctx.network, input)),
  signIn: anybody
    .input(z.object({ login: email, password, destination }))
    .output(admission)
    .mutation(({ ctx, input }) => signInWithPassword(ctx.site, ctx.network, input)),
  requestLink: anybody
    .input(z.object({ purpose: z.enum(["signIn", "reset"]), email, destination }))
    .output(done)
    .mutation(({ ctx, input }) => requestLink(ctx.site, ctx.network, input.purpose, input)),
  signInOffer: maybeSignedIn
    .input(z.object({ token }))
    .output(signInOffer)
    .query(({ ctx, input }) => describeSignInLink(ctx.site, ctx.caller, input.token)),
  signInWithLink: maybeSignedIn
    .input(z.object({ token, name: name.optional() }))
    .output(admission)
    .mutation(({ ctx, input }) => signInWithLink(ctx.site, ctx.caller, input)),
  linkOwner: maybeSignedIn
    .input(z.object({ purpose: z.enum(["verify", "reset"]), token }))
    .output(z.object({ name: z.string(), email: z.string(), isYou: z.boolean() }))
    .query(async ({ ctx, input }) => {
      const { user, email } = await requireAccountLink(ctx.site, input.purpose, input.token);
      return { name: user.name, email, isYou: user.id === ctx.caller?.id };
    }),
  verify: maybeSignedIn
    .input(z.object({ token, password: password.optional() }))
    .output(admission)
    .mutation(({ ctx, input }) => verifyAddress(ctx.site, ctx.network, ctx.caller, input)),
  requestVerification: signedInOnSite
    .input(z.object({ email: email.optional(), password: password.optional() }))
    .output(done)
    .mutation(({ ctx, input }) => requestVerification(ctx.site, ctx.network, ctx.caller, input)),
  resetPassword: anybody
    .input(z.object({ token, password }))
    .output(admission)
    .mutation(({ ctx, input }) => resetPassword(ctx.site, input)),
  changePassword: signedIn
    .input(z.object({ current: password, password }))
    .output(done)
    .mutation(({ ctx, input }) => changePassword(ctx.site, ctx.network, ctx.caller, input)),
  signOutEverywhere: signedIn.output(done).mutation(({ ctx }) => endAllSessions(ctx.site.db, ctx.caller.id)),
  becomeFirstAdmin: member
    .input(z.object({ token }))
    .output(done)
    .mutation(({ ctx, input }) => becomeFirstAdmin(ctx.site, ctx.caller, input.token)),
});
