import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { type ReplayOptions, type ReplayProps, replaySession } from "../match/replay-props";
import { type Board, typedBoard } from "../match/typed-board";
import { type GameId, gameId, gameUi } from ".";

const REPLAYS: Readonly<Record<GameId, Board<ReplayOptions>>> = {
  platypus: typedBoard(dynamic(async () => (await import("../platypus/replay")).PlatypusReplay)),
  cascade: typedBoard(dynamic(async () => (await import("../cascade/replay")).CascadeReplay)),
};

/** Import it from a client module: only there does Next.js give each game a download of its own. */
export function ReplayBoard(props: ReplayProps): ReactNode {
  const { match, eyes, flagged } = props;
  const Replay = REPLAYS[gameId(match.game)];
  const session = replaySession(gameUi(match.game).title, props);
  return session && <Replay session={session} eyes={eyes} flagged={flagged} />;
}
