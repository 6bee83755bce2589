import { z } from "zod";
import { describeLinkOwner, linkOwner } from "@/server/accounts/account-link";
import { accountView, describeAccount } from "@/server/accounts/describe-account";
import { redeemCode, redeemedCode } from "@/server/accounts/email-codes";
import { becomeFirstAdmin, checkFirstAdminLink } from "@/server/accounts/first-admin";
import { createGuest, nameGuest } from "@/server/accounts/guests";
import { describeSignInLink, signInOffer, signInWithLink } from "@/server/accounts/link-sign-in";
import { offeredProvider } from "@/server/accounts/providers/linked-providers";
import { proveByCode, proveByPassword, requireRecentSignIn } from "@/server/accounts/recent-sign-in";
import { isRegistrationOpen } from "@/server/accounts/registration";
import {
  cancelAddressChange,
  requestLink,
  requestProofCode,
  requestVerification,
} from "@/server/accounts/request-mail";
import { endAllSessions, signInResult } from "@/server/accounts/sessions";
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
const code = text(100);

export const accountRouter = router({
  me: maybeSignedIn
    .output(accountView.nullable())
    .query(({ ctx }) => ctx.caller && describeAccount(ctx.site, ctx.caller)),
  registration: anybody
    .output(z.object({ isOpen: z.boolean() }))
    .query(async ({ ctx }) => ({ isOpen: await isRegistrationOpen(ctx.site.db) })),
  providers: anybody
    .output(z.array(offeredProvider))
    .query(({ ctx }) => ctx.site.config.providers.map(({ id, name }) => ({ id, name }))),
  signUp: anybody
    .input(z.object({ name, email, password, destination }))
    .output(signInResult)
    .mutation(({ ctx, input }) => signUp(ctx.site, ctx.network, { ...input, locale: ctx.t.locale })),
  enterAsGuest: anybody
    .input(z.object({ name: name.optional(), destination }))
    .output(signInResult)
    .mutation(({ ctx, input }) => createGuest(ctx.site, ctx.network, { ...input, locale: ctx.t.locale })),
  nameGuest: signedIn
    .input(z.object({ name }))
    .output(done)
    .mutation(({ ctx, input }) => nameGuest(ctx.site, ctx.caller, input.name)),
  signIn: anybody
    .input(z.object({ login: email, password, destination }))
    .output(signInResult)
    .mutation(({ ctx, input }) => signInWithPassword(ctx.site, ctx.network, input)),
  requestLink: maybeSignedIn
    .input(z.object({ purpose: z.enum(["signIn", "reset"]), email, destination }))
    .output(done)
    .mutation(({ ctx, input }) =>
      requestLink(ctx.site, ctx.network, ctx.caller, input.purpose, {
        ...input,
        locale: ctx.wish.isStated ? ctx.wish.locale : undefined,
      }),
    ),
  redeemCode: anybody
    .input(z.object({ email, code }))
    .output(redeemedCode)
    .mutation(({ ctx, input }) => redeemCode(ctx.site, ctx.network, input)),
  signInOffer: maybeSignedIn
    .input(z.object({ token }))
    .output(signInOffer)
    .query(({ ctx, input }) => describeSignInLink(ctx.site, ctx.caller, input.token)),
  signInWithLink: maybeSignedIn
    .input(z.object({ token, name: name.optional(), bringGuest: z.boolean().optional() }))
    .output(signInResult)
    .mutation(({ ctx, input }) => signInWithLink(ctx.site, ctx.caller, input)),
  linkOwner: maybeSignedIn
    .input(z.object({ purpose: z.enum(["verify", "reset"]), token }))
    .output(linkOwner)
    .query(({ ctx, input }) => describeLinkOwner(ctx.site, ctx.caller, input)),
  verify: maybeSignedIn
    .input(z.object({ token, password: password.optional() }))
    .output(signInResult)
    .mutation(({ ctx, input }) => verifyAddress(ctx.site, ctx.network, ctx.caller, input)),
  requestVerification: signedInOnSite
    .input(z.object({ email: email.optional(), password: password.optional(), destination }))
    .output(done)
    .mutation(({ ctx, input }) => requestVerification(ctx.site, ctx.network, ctx.caller, input)),
  cancelAddressChange: member.output(done).mutation(({ ctx }) => cancelAddressChange(ctx.site, ctx.caller)),
  resetPassword: anybody
    .input(z.object({ token, password, revokeTokens: z.boolean().optional() }))
    .output(signInResult)
    .mutation(({ ctx, input }) => resetPassword(ctx.site, input)),
  changePassword: signedIn
    .input(z.object({ current: password, password }))
    .output(done)
    .mutation(({ ctx, input }) => changePassword(ctx.site, ctx.network, ctx.caller, input)),
  requestProofCode: signedInOnSite
    .output(done)
    .mutation(({ ctx }) => requestProofCode(ctx.site, ctx.network, ctx.caller)),
  proveByCode: signedInOnSite
    .input(z.object({ code }))
    .output(done)
    .mutation(({ ctx, input }) => proveByCode(ctx.site, ctx.network, ctx.caller, input.code)),
  proveByPassword: signedInOnSite
    .input(z.object({ password }))
    .output(done)
    .mutation(({ ctx, input }) => proveByPassword(ctx.site, ctx.network, ctx.caller, input.password)),
  requireRecentSignIn: signedInOnSite
    .output(done)
    .query(({ ctx }) => requireRecentSignIn(ctx.site, ctx.network, ctx.caller)),
  signOutEverywhere: signedIn.output(done).mutation(({ ctx }) => endAllSessions(ctx.site, ctx.site.db, ctx.caller.id)),
  checkFirstAdminLink: anybody
    .input(z.object({ token }))
    .output(done)
    .query(({ ctx, input }) => checkFirstAdminLink(ctx.site, input.token)),
  becomeFirstAdmin: member
    .input(z.object({ token }))
    .output(done)
    .mutation(({ ctx, input }) => becomeFirstAdmin(ctx.site, ctx.caller, input.token)),
});
