import dynamic from "next/dynamic";
import type { GameUi } from "../games";
import { PlatypusPicture } from "./picture";
import { Replay, Table } from "./screens";

export const platypusUi: GameUi = {
  id: "platypus",
  title: "Platypus",
  tagline: "Turn two tiles. Score a match, or use a tile's action to draw, swap and steal.",
  hasSolo: false,
  Picture: PlatypusPicture,
  Table,
  Replay,
  Rules: dynamic(async () => (await import("./rules")).PlatypusRules),
};
