import { z } from "zod";
import { signInResult } from "@/server/accounts/sessions";
import {
  approveTransfer,
  cancelTransfer,
  describeTransfer,
  finishTransfer,
  readTransferAnswer,
  requestTransfer,
  startTransfer,
  transferAnswer,
  transferRequest,
  transferStatus,
} from "@/server/accounts/transfer";
import { done, text, token } from "./fields";
import { anybody, router, signedIn } from "./trpc";

const bySecret = z.object({ secret: token });

/** The first four are for the device that is signed in, and the rest for the new one. */
export const transferRouter = router({
  start: signedIn
    .output(z.object({ code: z.string(), expiresAt: z.string() }))
    .mutation(({ ctx }) => startTransfer(ctx.site, ctx.caller)),
  status: signedIn.output(transferStatus).query(({ ctx }) => describeTransfer(ctx.site, ctx.t, ctx.caller)),
  approve: signedIn
    .input(z.object({ checkNumber: z.int().min(0).max(99) }))
    .output(done)
    .mutation(({ ctx, input }) => approveTransfer(ctx.site, ctx.caller, input.checkNumber)),
  cancel: signedIn.output(done).mutation(({ ctx }) => cancelTransfer(ctx.site, ctx.caller)),
  request: anybody
    .input(z.object({ code: text(100), userAgent: text(1000).optional() }))
    .output(transferRequest)
    .mutation(({ ctx, input }) => requestTransfer(ctx.site, ctx.network, input)),
  answer: anybody
    .input(bySecret)
    .output(transferAnswer)
    .query(({ ctx, input }) => readTransferAnswer(ctx.site, input.secret)),
  finish: anybody
    .input(bySecret)
    .output(signInResult)
    .mutation(({ ctx, input }) => finishTransfer(ctx.site, input.secret)),
});
