import { followMatch } from "../follow-match";

/** Makes a new bot, shows it the whole log, and asks it once. */
export function chooseBotMove(game, setUp, entries, botSeat) {
  const bot = followMatch(game, setUp, botSeat);
  for (const entry of entries) bot.observe(entry);
  return bot.choose();
}
