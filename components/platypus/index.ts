import dynamic from "next/dynamic";
import type { GameUi } from "../games";
import { PlatypusPicture } from "./picture";

export const platypusUi: GameUi = {
  id: "platypus",
  title: "Platypus",
  tagline: "Turn two tiles. Score a match, or use a tile's action to draw, swap and steal.",
  hasSolo: false,
  Picture: PlatypusPicture,
  Table: dynamic(async () => (await import("./table")).PlatypusTable),
  Replay: dynamic(async () => (await import("./replay")).PlatypusReplay),
  Rules: dynamic(async () => (await import("./rules")).PlatypusRules),
};
