import { type Message, message } from "@/messages/message";
import type { Word } from "./tiles";

/** What a tile says in the reader's language. Faces, moves and records keep the English word. */
export const wordName = (word: Word): Message => message(`tile-words:${word}`);
