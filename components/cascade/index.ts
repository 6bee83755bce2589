import dynamic from "next/dynamic";
import type { GameUi } from "../games";
import { CascadePicture } from "./picture";

export const cascadeUi: GameUi = {
  id: "cascade",
  title: "Cascade",
  tagline: "Flip chains of matching cards before the falling rows reach the top.",
  hasSolo: true,
  Picture: CascadePicture,
  Table: dynamic(async () => (await import("./table")).CascadeTable),
  Replay: dynamic(async () => (await import("./replay")).CascadeReplay),
  Rules: dynamic(async () => (await import("./rules")).CascadeRules),
};
