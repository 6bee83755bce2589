export { checkEnding } from "./check-ending";
export { factsOfMatch } from "./facts";
export { finish, type Job } from "./job";
export { type ProposalOptions, proposeTargets } from "./propose-targets";
export * from "./public";
export { buildReport } from "./report";
export { compareReports, type NamedReport } from "./side-by-side";
export { DEFAULT_STRENGTH, type SimulationOptions, simulate } from "./simulate";
export { translateReport } from "./translate-report";
