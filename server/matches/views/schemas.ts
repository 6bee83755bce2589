import { z } from "zod";
import { DEPARTURES } from "@/games/engine/play";
import { CancelCause, MatchOrigin, MatchStatus, Recall } from "@/server/platform/db/generated/enums";

export const matchStatus = z.enum(MatchStatus);
export const recallMode = z.enum(Recall);

/** What lists show of a match. */
export const matchSummary = z.object({
  id: z.string(),
  game: z.string(),
  origin: z.enum(MatchOrigin),
  status: matchStatus,
  cancelCause: z.enum(CancelCause).nullable(),
  /** Until the start, seats are numbered in the order of joining. */
  you: z.int().nullable(),
  turn: z.int().nullable(),
  /** Set if the people share one device. `you` is then whoever has it, and null while it is covered. */
  device: z
    .object({
      hasCover: z.boolean(),
      /** The person who moves now, or after the bots. */
      next: z.int().nullable(),
      /** False for an admin who looks on. */
      isYours: z.boolean(),
    })
    .nullable(),
  /** The seats that must act before `deadlineAt`: those that are not ready, or else the mover's. Never a bot's. */
  waitingFor: z.array(z.int()),
  scores: z.array(z.number()).readonly(),
  seats: z.int(),
  /** Those that are neither taken nor held for somebody invited. */
  freeSeats: z.int(),
  /** Whether a seat is held for the viewer. */
  isInvited: z.boolean(),
  /** In seat order. */
  players: z.array(
    z.object({
      /** Names the seat until the start, when its number is still to be drawn. */
      key: z.int(),
      name: z.string(),
      userId: z.string().nullable(),
      isHost: z.boolean(),
      isBot: z.boolean(),
      isGuest: z.boolean(),
      /** This seat has open recall, whatever the match's `recall`. */
      hasOpenRecall: z.boolean(),
      /** False while the clock waits for them. */
      isReady: z.boolean(),
      hasLeft: z.boolean(),
      /** How they left, if they have. */
      departure: z.enum(DEPARTURES).nullable(),
      /** Set while a vacation stops their clock in this match. */
      vacationUntil: z.string().nullable(),
    }),
  ),
  outcome: z
    .object({ cause: z.string(), winners: z.array(z.int()).readonly(), ranks: z.array(z.int()).readonly() })
    .nullable(),
  ruleset: z.object({ id: z.string(), name: z.string(), version: z.int() }),
  recall: recallMode,
  turnSeconds: z.int(),
  /** False against bots and on one device, where `turnSeconds` means nothing. */
  hasDeadlines: z.boolean(),
  deadlineAt: z.string().nullable(),
  isPublic: z.boolean(),
  isRated: z.boolean(),
  /** It is played at a variant, whose designer can replay it once it has opened. */
  isPlaytest: z.boolean(),
  dailyOn: z.string().nullable(),
  /** Chat messages that the viewer has not read. */
  unread: z.int(),
  createdAt: z.string(),
  updatedAt: z.string(),
  /** The server's time, since a device's clock may be wrong. */
  now: z.string(),
});
export type MatchSummary = z.infer<typeof matchSummary>;

export const matchView = matchSummary.extend({
  version: z.int(),
  revision: z.int(),
  /** How far the viewer has watched. */
  seenRevision: z.int(),
  /** Where a recap may begin: the revision of the first move of the viewer's latest turn. */
  recapFrom: z.int(),
  /** Milliseconds since the start, while a timer of the game's runs. */
  clock: z.number().nullable(),
  rules: z.unknown(),
  /** Null until the deal, once cancelled, and for a finished daily run until its day is over. */
  view: z.unknown(),
  /** `to` is a name, or an address that only the host is told. */
  invitations: z.array(
    z.object({ id: z.string(), to: z.string().nullable(), declined: z.boolean(), yours: z.boolean() }),
  ),
  /** For the players, until the start. */
  inviteCode: z.string().nullable(),
  shareCode: z.string().nullable(),
  rematchId: z.string().nullable(),
  hasChat: z.boolean(),
  chatLength: z.int(),
  /** Grows whenever `seat.links` has news. Zero if the host has issued no link for a lost seat. */
  seatLinkChanges: z.int(),
  /** The match has had the most moves that it may, so the caller can only resign. */
  isOutOfMoves: z.boolean(),
  /** Whether `match.giveTime` would add to the mover's clock now. */
  canGiveTime: z.boolean(),
  /** Whether the viewer may use `match.setHelp` now. */
  canGiveHelp: z.boolean(),
  /** The host said at creation that another player will have open recall. */
  promisesHelp: z.boolean(),
  /** What happens if time runs out before the match has begun. */
  noShow: z.enum(["cancel", "forfeit"]),
  /** For an attempt at a shared deal: when it is cut off, and when its faces open. */
  closesAt: z.string().nullable(),
  opensAt: z.string().nullable(),
  commitment: z.string(),
  /** These two open at the end. */
  seed: z.string().nullable(),
  salts: z.array(z.string()).nullable(),
});
export type MatchView = z.infer<typeof matchView>;

/** A game's event, with the revision that it belongs to. One move's events share a revision. */
export const loggedEvent = z.looseObject({ type: z.string(), revision: z.int() });
export type LoggedEvent = z.infer<typeof loggedEvent>;

export const matchWithEvents = matchView.extend({ events: z.array(loggedEvent) });
export type MatchWithEvents = z.infer<typeof matchWithEvents>;

/** `isRestored` says that the match has gone back, as after a restored backup: this replaces whatever the reader has. */
export type MatchUpdate = MatchWithEvents & { readonly isRestored?: true };

/** `revision` is the match's, so that a page with no stream learns of a change. */
export const seen = z.object({ seenRevision: z.int(), revision: z.int() });
export type Seen = z.infer<typeof seen>;

export const matchPage = z.object({ items: z.array(matchSummary), nextCursor: z.string().nullable() });
export type MatchPage = z.infer<typeof matchPage>;

export const invitePreview = z.object({
  matchId: z.string(),
  game: z.string(),
  ruleset: z.string(),
  rulesetId: z.string(),
  isPlaytest: z.boolean(),
  recall: recallMode,
  turnSeconds: z.int(),
  host: z.string(),
  seats: z.int(),
  seated: z.int(),
  /** Set for a personal link: the address that it was sent to. */
  email: z.string().nullable(),
  youAreSeated: z.boolean(),
  /** Why the caller cannot join now, if so. */
  obstacle: z.string().nullable(),
});
export type InvitePreview = z.infer<typeof invitePreview>;
