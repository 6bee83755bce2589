// All of the server that components may import: types only.

export type { AccountView } from "../accounts/describe-account";
export type { SignInOffer } from "../accounts/link-sign-in";
export type { Admission } from "../accounts/sessions";
export type { InvitePreview, LoggedEvent, MatchSummary, MatchView, MatchWithEvents } from "../matches/schemas";
export type { RulesetSummary } from "../rulesets/schemas";
export type { AppRouter } from "./router";
