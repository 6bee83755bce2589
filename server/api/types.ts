// All of the server that components may import: types only.

import type { inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

type Outputs = inferRouterOutputs<AppRouter>;

export type MatchView = Outputs["match"]["get"];
export type MatchWithEvents = Outputs["match"]["since"];
export type MatchReplay = Outputs["history"]["replay"];
export type ReplayOutline = Outputs["history"]["outline"];
export type ReplayPart = Outputs["history"]["frames"];
export type MatchReview = Outputs["history"]["review"];
export type Workbench = Outputs["admin"]["workbench"];
export type RulesetSummary = Outputs["ruleset"]["get"];

export type { LinkOwner } from "@/server/accounts/account-link";
export type { AccountView } from "@/server/accounts/describe-account";
export type { SignInOffer } from "@/server/accounts/link-sign-in";
export type { LinkedProvider, OfferedProvider } from "@/server/accounts/providers/linked-providers";
export type { SignInResult } from "@/server/accounts/sessions";
export type { TransferRequest } from "@/server/accounts/transfer";
export type { ChannelQueues } from "@/server/admin/channel-queues";
export type { UserRow } from "@/server/admin/manage-users";
export type { Overview } from "@/server/admin/overview";
export type { TodaysDailies } from "@/server/challenges/daily";
export type { ChallengeSummary, ChallengeView, StandingLine } from "@/server/challenges/schemas";
export type { ClubSummary, ClubView } from "@/server/clubs/describe-club";
export type { ClubPreview } from "@/server/clubs/join-club";
export type { SeasonOfMatch, SeasonView } from "@/server/clubs/seasons/schemas";
export type { MemoryTrend } from "@/server/history/memory-trend";
export type { PersonalBest } from "@/server/history/personal-bests";
export type { Profile } from "@/server/history/profile";
export type { ResultCard } from "@/server/history/result-card";
export type { InvitePreview, LoggedEvent, MatchSummary } from "@/server/matches/views/schemas";
export type { AddedWebhook, WebhookInput } from "@/server/notifications/channels/webhook/new-webhook";
export type { ChannelView } from "@/server/notifications/endpoints/view";
export type { OwnChannel } from "@/server/notifications/own-channels";
export type { SharedChannel } from "@/server/notifications/shared-channels";
export type { Progress } from "@/server/progress/describe-progress";
export type { MatchRewards } from "@/server/progress/match-rewards";
export type { NextStep } from "@/server/progress/next-step";
export type { Leaderboard } from "@/server/ratings/leaderboards";
export type { SeatOffer } from "@/server/seats/claim-seat";
export type { GuestMailView } from "@/server/seats/guest-mail";
export type { SeatLinkView, SeatWarning } from "@/server/seats/list-links";
export type { NudgeResult } from "@/server/seats/nudge";
export type { LabChoices, RunSummary, RunView } from "@/server/workshop/lab/schemas";
export type { Entrance } from "@/server/workshop/playtests/access";
export type { Evidence } from "@/server/workshop/playtests/evidence";
export type {
  Answers,
  Averages,
  FeedbackResponse,
  PlaytestOffer,
  PlaytestView,
  Question,
} from "@/server/workshop/playtests/schemas";
export type { Company } from "@/server/workshop/playtests/tables";
export type { Obstacle as WorkshopObstacle } from "@/server/workshop/variants/access";
export type { VariantSummary, VariantView } from "@/server/workshop/variants/schemas";
export type { AppRouter };
