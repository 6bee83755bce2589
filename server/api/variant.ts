import { z } from "zod";
import { saveVersion } from "@/server/workshop/variants/save-version";
import { count, gameId, id, text } from "./fields";
import { router, signedIn } from "./trpc";

const name = text(200);
const pitch = text(300).trim();
const notes = text(300).trim();

export const variantRouter = router({
  save: signedIn
    .input(
      z.object({
        game: gameId,
        name,
        rules: z.unknown().optional(),
        notes: notes.optional(),
        pitch: pitch.optional(),
        id: id.optional(),
        afterVersion: count.optional(),
      }),
    )
    .output(z.object({ rulesetId: z.string(), variantId: z.string(), version: z.int() }))
    .mutation(({ ctx, input }) => saveVersion(ctx.site, ctx.caller, input)),
});
