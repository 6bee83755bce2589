export { type BotSeat, chooseBotMove } from "./choose-bot-move";
export * from "./strengths";
