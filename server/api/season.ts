import { z } from "zod";
import { MOST_MEMBERS } from "@/server/clubs/join-club";
import { describeSeason, findSeasonOfMatch } from "@/server/clubs/seasons/describe-season";
import { exportSeason, SHEETS } from "@/server/clubs/seasons/export-season";
import {
  cancelSeason,
  createSeason,
  findEvenRuleset,
  setEntered,
  shortenSeason,
  startSeason,
  withdrawFromSeason,
} from "@/server/clubs/seasons/manage-season";
import { seasonLink, seasonView } from "@/server/clubs/seasons/schemas";
import { PACE_SECONDS } from "@/server/matches/store/deadlines";
import { SeasonFormat } from "@/server/platform/db/generated/enums";
import { requireGame } from "@/server/rulesets/require-game";
import { byId, done, gameId, id } from "./fields";
import { router, signedIn } from "./trpc";

const seconds = z.int().min(PACE_SECONDS.least).max(PACE_SECONDS.most).optional();
const round = z.int().min(1).max(MOST_MEMBERS).optional();

const newSeason = z.object({
  clubId: id,
  game: gameId,
  format: z.enum(SeasonFormat),
  rulesetId: id.optional(),
  turnSeconds: seconds,
  roundSeconds: seconds,
  rounds: round,
});

export const seasonRouter = router({
  create: signedIn
    .input(newSeason)
    .output(byId)
    .mutation(({ ctx, input }) => createSeason(ctx.site, ctx.caller, input)),
  defaultRuleset: signedIn
    .input(z.object({ game: gameId }))
    .output(z.string().nullable())
    .query(async ({ ctx, input }) => (await findEvenRuleset(ctx.site.db, requireGame(input.game))) ?? null),
  start: signedIn
    .input(byId)
    .output(seasonView)
    .mutation(async ({ ctx, input }) => {
      await startSeason(ctx.site, ctx.caller, input.id);
      return describeSeason(ctx.site.db, ctx.t, ctx.caller, input.id);
    }),
  get: signedIn
    .input(byId.extend({ round }))
    .output(seasonView)
    .query(({ ctx, input }) => describeSeason(ctx.site.db, ctx.t, ctx.caller, input.id, input.round)),
  setEntered: signedIn
    .input(byId.extend({ isEntered: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setEntered(ctx.site, ctx.caller, input.id, input.isEntered)),
  withdraw: signedIn
    .input(byId.extend({ entrant: z.int().min(0).max(MOST_MEMBERS).optional() }))
    .output(done)
    .mutation(({ ctx, input }) => withdrawFromSeason(ctx.site, ctx.caller, input.id, input.entrant)),
  shorten: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => shortenSeason(ctx.site, ctx.caller, input.id)),
  cancel: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => cancelSeason(ctx.site, ctx.caller, input.id)),
  export: signedIn
    .input(byId.extend({ sheet: z.enum(SHEETS).default("standings") }))
    .output(z.object({ fileName: z.string(), csv: z.string() }))
    .query(({ ctx, input }) => exportSeason(ctx.site, ctx.t, ctx.caller, input)),
  ofMatch: signedIn
    .input(z.object({ matchId: id }))
    .output(seasonLink)
    .query(({ ctx, input }) => findSeasonOfMatch(ctx.site.db, ctx.caller, input.matchId)),
});
