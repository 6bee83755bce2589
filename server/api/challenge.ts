import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { closeAsCreator } from "@/server/challenges/close-challenge";
import { clubGate } from "@/server/challenges/club-gate";
import { OPEN_SECONDS, openChallenge } from "@/server/challenges/create-challenge";
import { getDaily, listTodaysDailies, playDaily, practiseDaily, todaysDailies } from "@/server/challenges/daily";
import { getChallenge, requireChallengeOf } from "@/server/challenges/describe-challenge";
import { listChallenges } from "@/server/challenges/list-challenges";
import { getPace, pace } from "@/server/challenges/pace";
import { playChallenge, practise } from "@/server/challenges/play-challenge";
import { challengeSummary, challengeView, clubLink, SITE_BOARDS } from "@/server/challenges/schemas";
import { matchView } from "@/server/matches/views/schemas";
import { byId, day, gameId, id } from "./fields";
import { maybeSignedIn, router, signedIn } from "./trpc";

const byCode = z.object({ code: id.toLowerCase() });
const start = { waitsForStart: z.boolean().default(false) };

const newChallenge = z.object({
  game: gameId,
  rulesetId: id.optional(),
  matchId: id.optional(),
  closesInSeconds: z.int().min(OPEN_SECONDS.least).max(OPEN_SECONDS.most).default(OPEN_SECONDS.usual),
  bot: z.enum(STRENGTHS).optional(),
  admits: z.enum(["anybody", "confirmed"]).default("anybody"),
  clubId: id.optional(),
});

export const challengeRouter = router({
  create: signedIn
    .input(newChallenge)
    .output(z.object({ code: z.string() }))
    .mutation(({ ctx, input }) => openChallenge(ctx.site, ctx.caller, input)),
  get: maybeSignedIn
    .input(byCode)
    .output(challengeView)
    .query(({ ctx, input }) => getChallenge(ctx, input.code)),
  play: signedIn
    .input(byCode.extend(start))
    .output(matchView)
    .mutation(({ ctx, input }) => playChallenge(ctx.site, ctx.caller, input.code, input)),
  close: signedIn
    .input(byCode)
    .output(challengeView)
    .mutation(async ({ ctx, input }) => {
      await closeAsCreator(ctx.site, ctx.caller, input.code);
      return getChallenge(ctx, input.code);
    }),
  practise: signedIn
    .input(byCode.extend(start))
    .output(matchView)
    .mutation(({ ctx, input }) => practise(ctx.site, ctx.caller, input.code, input)),
  ofMatch: signedIn
    .input(byId)
    .output(challengeView)
    .query(async ({ ctx, input }) => getChallenge(ctx, (await requireChallengeOf(ctx.site, ctx.caller, input.id)).id)),
  pace: signedIn
    .input(byId)
    .output(pace.nullable())
    .query(({ ctx, input }) => getPace(ctx.site, ctx.caller, input.id)),
  list: signedIn
    .input(z.object({ clubId: id.optional() }).prefault({}))
    .output(z.array(challengeSummary))
    .query(({ ctx, input }) => listChallenges(ctx.site, ctx.caller, input.clubId)),
  clubs: signedIn
    .output(z.array(clubLink).readonly())
    .query(({ ctx }) => clubGate(ctx.site).listClubs(ctx.site.db, ctx.caller.id)),
});

const todays = z.object({ game: gameId, clubId: id.optional() });
const anyDays = todays.extend({ day: day.optional(), board: z.enum(SITE_BOARDS).optional() });

export const dailyRouter = router({
  today: maybeSignedIn.output(todaysDailies).query(({ ctx }) => listTodaysDailies(ctx.site, ctx.caller)),
  get: maybeSignedIn
    .input(anyDays)
    .output(challengeView)
    .query(({ ctx, input }) => getDaily(ctx, input)),
  play: signedIn
    .input(todays.extend(start))
    .output(matchView)
    .mutation(({ ctx, input }) => playDaily(ctx.site, ctx.caller, input)),
  practise: signedIn
    .input(anyDays.extend({ ...start, day }))
    .output(matchView)
    .mutation(({ ctx, input }) => practiseDaily(ctx.site, ctx.caller, input)),
});
