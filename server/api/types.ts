// All of the server that components may import: types only.

import type { inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

type Outputs = inferRouterOutputs<AppRouter>;

export type MatchView = Outputs["match"]["get"];
export type MatchWithEvents = Outputs["match"]["since"];
export type RulesetSummary = Outputs["ruleset"]["get"];

export type { AccountView } from "../accounts/describe-account";
export type { SignInOffer } from "../accounts/link-sign-in";
export type { Admission } from "../accounts/sessions";
export type { PersonalBest } from "../matches/personal-bests";
export type { InvitePreview, LoggedEvent, MatchSummary } from "../matches/schemas";
export type { AppRouter };
