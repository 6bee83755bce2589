export { finish, type Job } from "./batch";
export { factsOfMatch } from "./facts";
export { type ProposalOptions, proposeTargets } from "./propose-targets";
export * from "./public";
export { buildReport } from "./report";
export { DEFAULT_STRENGTH, type SimulationOptions, simulate } from "./simulate";
