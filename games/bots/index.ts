export { followMatch, type SeatedBot } from "./follow-match";
export * from "./strengths";
