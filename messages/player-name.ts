import { type Message, message, type Text } from "./message";

const GUEST_MARK = " (guest)";
const BOT = /^(Goldfish|Squirrel|Raven|Elephant) \(bot\)$/;

export type BotName = "Goldfish" | "Squirrel" | "Raven" | "Elephant";

export const botName = (name: BotName): Message => message(`names:bot.${name}`);

/**
 * The API and records name players in English, as "Ann (guest)" or "Raven (bot)". This finds the site's own words in
 * such a name. Nobody can type a bracket into theirs.
 */
export function playerName(stored: string): Text {
  if (stored === "Guest") return message("names:unnamedGuest");
  if (stored === "A former player") return message("people:formerPlayer");
  if (stored.endsWith(GUEST_MARK)) return message("names:guest", { name: stored.slice(0, -GUEST_MARK.length) });
  const bot = BOT.exec(stored)?.[1];
  return bot ? message("people:botName", { name: botName(bot as BotName) }) : stored;
}
