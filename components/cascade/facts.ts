import { message } from "@/messages/message";
import type { GameUi } from "../match/game-ui";
import { CascadePicture } from "./picture";

export const cascadeUi: GameUi = {
  id: "cascade",
  title: "Cascade",
  tagline: message("games:tagline.cascade"),
  hasSolo: true,
  Picture: CascadePicture,
};
