import { message } from "@/messages/message";
import type { GameUi } from "../match/game-ui";
import { PlatypusPicture } from "./picture";

export const platypusUi: GameUi = {
  id: "platypus",
  title: "Platypus",
  tagline: message("games:tagline.platypus"),
  hasSolo: false,
  Picture: PlatypusPicture,
};
