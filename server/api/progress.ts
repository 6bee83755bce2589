import { describeProgress, progress } from "@/server/progress/describe-progress";
import { findRewards, matchRewards } from "@/server/progress/match-rewards";
import { findNextStep, nextStep } from "@/server/progress/next-step";
import { byId } from "./fields";
import { router, signedIn } from "./trpc";

export const progressRouter = router({
  get: signedIn.output(progress).query(({ ctx }) => describeProgress(ctx.site, ctx.caller)),
  nextStep: signedIn.output(nextStep).query(({ ctx }) => findNextStep(ctx.site, ctx.caller)),
  rewards: signedIn
    .input(byId)
    .output(matchRewards)
    .query(({ ctx, input }) => findRewards(ctx.site, ctx.caller, input.id)),
});
