import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { openDeviceMatch } from "@/server/matches/lobby/one-device";
import { closeDeviceMatch, coverDevice, liftCover } from "@/server/matches/play/pass-device";
import { matchView, recallMode } from "@/server/matches/views/schemas";
import { byId, count, gameId, id, text } from "./fields";
import { signedIn } from "./trpc";

const newMatch = z.object({
  game: gameId,
  rulesetId: id.optional(),
  players: z.array(z.object({ name: text(200), hasOpenRecall: z.boolean().default(false) })).max(20),
  bots: z.array(z.enum(STRENGTHS)).max(20).default([]),
  recall: recallMode.default("once"),
  salt: text(256).default(""),
});

/** The part of the `match` router for people who share one device. */
export const deviceProcedures = {
  createOnDevice: signedIn
    .input(newMatch)
    .output(matchView)
    .mutation(({ ctx, input }) => openDeviceMatch(ctx.site, ctx.caller, input)),
  cover: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => coverDevice(ctx.site, ctx.caller, input.id)),
  liftCover: signedIn
    .input(byId.extend({ seat: count }))
    .output(matchView)
    .mutation(({ ctx, input }) => liftCover(ctx.site, ctx.caller, input.id, input.seat)),
  closeOnDevice: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => closeDeviceMatch(ctx.site, ctx.caller, input.id)),
};
