import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { matchPage, matchView } from "@/server/matches/views/schemas";
import { joinChallenge } from "@/server/workshop/playtests/challenge";
import { describeOffer, describePlaytest } from "@/server/workshop/playtests/describe";
import { evidence, getEvidence } from "@/server/workshop/playtests/evidence";
import { getOwnFeedback, giveFeedback } from "@/server/workshop/playtests/give-feedback";
import { getLink, openLink, stopLink } from "@/server/workshop/playtests/link";
import { listNews, listResponses, markRead } from "@/server/workshop/playtests/read-feedback";
import { listReplays } from "@/server/workshop/playtests/replays";
import {
  answers,
  feedbackNews,
  LONGEST_COMMENT,
  playtestLink,
  playtestOffer,
  playtestView,
  ratings,
  responsePage,
} from "@/server/workshop/playtests/schemas";
import { COMPANIES, seatPlaytester } from "@/server/workshop/playtests/tables";
import { byId, done, id, page, text, token } from "./fields";
import { maybeSignedIn, router, signedIn } from "./trpc";

const version = z.object({ rulesetId: id });
const entrance = z.object({ code: token.optional(), rulesetId: id.optional() });

const playInput = entrance.extend({
  company: z.enum(COMPANIES),
  seats: z.int().min(2).max(20).optional(),
  bot: z.enum(STRENGTHS).default("casual"),
  salt: text(256).default(""),
  waitsForStart: z.boolean().default(false),
});

const newAnswers = ratings.extend({ comment: text(LONGEST_COMMENT).trim() }).partial();

export const playtestRouter = router({
  about: maybeSignedIn
    .input(version)
    .output(playtestView)
    .query(({ ctx, input }) => describePlaytest(ctx, input.rulesetId)),
  offer: maybeSignedIn
    .input(entrance)
    .output(playtestOffer)
    .query(({ ctx, input }) => describeOffer(ctx, input)),
  evidence: maybeSignedIn
    .input(version.extend({ seats: z.int().min(1).max(20).optional(), withoutBots: z.boolean().default(false) }))
    .output(evidence)
    .query(({ ctx, input }) => getEvidence(ctx, input)),
  play: signedIn
    .input(playInput)
    .output(matchView)
    .mutation(({ ctx, input }) => seatPlaytester(ctx.site, ctx.caller, input)),
  challenge: signedIn
    .input(entrance)
    .output(z.object({ code: z.string() }))
    .mutation(({ ctx, input }) => joinChallenge(ctx.site, ctx.caller, input)),

  ownFeedback: signedIn
    .input(byId)
    .output(answers.nullable())
    .query(({ ctx, input }) => getOwnFeedback(ctx.site, ctx.caller, input.id)),
  giveFeedback: signedIn
    .input(byId.extend(newAnswers.shape))
    .output(answers)
    .mutation(({ ctx, input: { id, ...given } }) => giveFeedback(ctx.site, ctx.caller, id, given)),

  link: signedIn
    .input(version)
    .output(playtestLink)
    .query(({ ctx, input }) => getLink(ctx.site, ctx.t, ctx.caller, input.rulesetId)),
  openLink: signedIn
    .input(version.extend({ renew: z.boolean().default(false) }))
    .output(z.object({ code: z.string() }))
    .mutation(({ ctx, input }) => openLink(ctx.site, ctx.caller, input)),
  stopLink: signedIn
    .input(version)
    .output(done)
    .mutation(({ ctx, input }) => stopLink(ctx.site, ctx.caller, input.rulesetId)),
  feedback: signedIn
    .input(version.extend(page))
    .output(responsePage)
    .query(({ ctx, input }) => listResponses(ctx.site, ctx.caller, input)),
  markRead: signedIn
    .input(version.extend({ upTo: z.iso.datetime().regex(/^[12]/) }))
    .output(done)
    .mutation(({ ctx, input }) => markRead(ctx.site, ctx.caller, input.rulesetId, new Date(input.upTo))),
  news: signedIn.output(feedbackNews).query(({ ctx }) => listNews(ctx.site, ctx.caller)),
  replays: signedIn
    .input(version.extend(page))
    .output(matchPage)
    .query(({ ctx, input }) => listReplays(ctx.site, ctx.caller, input)),
});
