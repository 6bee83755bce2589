import { z } from "zod";
import { describePractice, practiceLevels, startPractice } from "@/server/matches/lobby/practice";
import { matchView } from "@/server/matches/views/schemas";
import { gameId, id, text } from "./fields";
import { router, signedIn } from "./trpc";

const course = z.object({ game: gameId, rulesetId: id.optional(), relaxed: z.boolean().default(false) });

export const practiceRouter = router({
  levels: signedIn
    .input(course)
    .output(practiceLevels)
    .query(({ ctx, input }) => describePractice(ctx.site, ctx.caller, input)),
  start: signedIn
    .input(
      course.extend({ level: z.int().min(1), salt: text(256).default(""), waitsForStart: z.boolean().default(false) }),
    )
    .output(matchView)
    .mutation(({ ctx, input }) => startPractice(ctx.site, ctx.caller, input)),
});
