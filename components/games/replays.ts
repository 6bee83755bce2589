import dynamic from "next/dynamic";
import type { ComponentType } from "react";
import type { ReplayProps } from "../match/replay-props";
import { type GameId, gameId } from ".";

const REPLAYS: Readonly<Record<GameId, ComponentType<ReplayProps>>> = {
  platypus: dynamic(async () => (await import("../platypus/replay")).PlatypusReplay),
  cascade: dynamic(async () => (await import("../cascade/replay")).CascadeReplay),
};

/** Import it from a client module: only there does Next.js give each game a download of its own. */
export const gameReplay = (id: string): ComponentType<ReplayProps> => REPLAYS[gameId(id)];
