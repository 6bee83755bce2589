import dynamic from "next/dynamic";
import type { GameUi } from "../games";
import { CascadePicture } from "./picture";
import { Replay, Table } from "./screens";

export const cascadeUi: GameUi = {
  id: "cascade",
  title: "Cascade",
  tagline: "Flip chains of matching cards before the falling rows reach the top.",
  hasSolo: true,
  Picture: CascadePicture,
  Table,
  Replay,
  Rules: dynamic(async () => (await import("./rules")).CascadeRules),
};
