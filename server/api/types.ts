// All of the server that components may import: types only.

import type { inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

type Outputs = inferRouterOutputs<AppRouter>;

export type MatchView = Outputs["match"]["get"];
export type MatchWithEvents = Outputs["match"]["since"];
export type MatchReplay = Outputs["history"]["replay"];
export type Workbench = Outputs["admin"]["workbench"];
export type LabResult = NonNullable<Outputs["admin"]["labRun"]["result"]>;
export type RulesetSummary = Outputs["ruleset"]["get"];

export type { AccountView } from "../accounts/describe-account";
export type { SignInOffer } from "../accounts/link-sign-in";
export type { Admission } from "../accounts/sessions";
export type { WaysIn } from "../accounts/ways-in";
export type { AuditPage } from "../admin/audit";
export type { Overview } from "../admin/overview";
export type { MemoryTrend } from "../history/memory-trend";
export type { DailyStatus } from "../matches/daily";
export type { PersonalBest } from "../matches/personal-bests";
export type { InvitePreview, LoggedEvent, MatchSummary } from "../matches/schemas";
export type { Profile } from "../people/profile";
export type { Leaderboard } from "../ratings/leaderboards";
export type { AppRouter };
