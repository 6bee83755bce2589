export { type BotSeat, chooseBotMove } from "./choose-bot-move";
export type { MatchSetUp } from "./replay";
export * from "./strengths";
