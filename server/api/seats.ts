import { z } from "zod";
import { safeDestination } from "@/server/accounts/destination";
import { signInResult } from "@/server/accounts/sessions";
import { matchView } from "@/server/matches/views/schemas";
import { claimSeat, describeSeatOffer, seatOffer } from "@/server/seats/claim-seat";
import {
  describeGuestMail,
  describeReturn,
  guestMailView,
  returnAsGuest,
  returnOffer,
  setGuestMail,
} from "@/server/seats/guest-mail";
import { issueSeatLink, refuseSeatLink, withdrawSeatLink } from "@/server/seats/issue-link";
import { listSeatLinks, listSeatWarnings, seatLinkView, seatWarning } from "@/server/seats/list-links";
import { nudge, nudgeResult } from "@/server/seats/nudge";
import { byId, count, destination, done, token } from "./fields";
import { anybody, maybeSignedIn, router, signedIn } from "./trpc";

const bySeat = byId.extend({ seat: count });
const byCode = z.object({ code: token });

export const seatRouter = router({
  nudge: signedIn
    .input(byId)
    .output(nudgeResult)
    .mutation(({ ctx, input }) => nudge(ctx.site, ctx.caller, input.id)),
  issueLink: signedIn
    .input(bySeat)
    .output(matchView)
    .mutation(({ ctx, input }) => issueSeatLink(ctx.site, ctx.caller, input)),
  withdrawLink: signedIn
    .input(bySeat)
    .output(matchView)
    .mutation(({ ctx, input }) => withdrawSeatLink(ctx.site, ctx.caller, input)),
  refuseLink: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => refuseSeatLink(ctx.site, ctx.caller, input.id)),
  links: signedIn
    .input(byId)
    .output(z.array(seatLinkView))
    .query(({ ctx, input }) => listSeatLinks(ctx.site, ctx.caller, input.id)),
  warnings: signedIn.output(z.array(seatWarning)).query(({ ctx }) => listSeatWarnings(ctx.site, ctx.caller)),
  offer: maybeSignedIn
    .input(byCode)
    .output(seatOffer)
    .query(({ ctx, input }) => describeSeatOffer(ctx, input.code)),
  claim: signedIn
    .input(byCode)
    .output(matchView)
    .mutation(({ ctx, input }) => claimSeat(ctx.site, ctx.caller, input.code)),
});

export const guestMailRouter = router({
  get: signedIn.output(guestMailView.nullable()).query(({ ctx }) => describeGuestMail(ctx.site, ctx.caller)),
  set: signedIn
    .input(z.object({ wanted: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setGuestMail(ctx.site, ctx.caller, input.wanted)),
  offer: maybeSignedIn
    .input(z.object({ token }))
    .output(returnOffer)
    .query(({ ctx, input }) => describeReturn(ctx.site, ctx.caller, input.token)),
  enter: anybody
    .input(z.object({ token, destination }))
    .output(signInResult)
    .mutation(({ ctx, input }) => returnAsGuest(ctx.site, input.token, safeDestination(input.destination))),
});
