import { BONUS, type Face } from "@/games/cascade/public";
import { type Message, message } from "@/messages/message";

export const faceName = (face: Face): Message => message(`cascade:face.${face === BONUS ? "bonus" : face}`);
