import type { Word } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";

/** What an action does, and who learns a face by it. The match page and the rules page both say this. */
export const actionHelp = (word: Word): { readonly effect: Message; readonly shows: Message } => ({
  effect: message(`platypus:action.${word}.effect`),
  shows: message(`platypus:action.${word}.shows`),
});
