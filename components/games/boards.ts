import dynamic from "next/dynamic";
import { type Board, typedBoard } from "../match/typed-board";
import { type GameId, gameId } from ".";

/** A game that can be played alone may have a board of its own for that. */
const BOARDS: Readonly<Record<GameId, { readonly versus: Board; readonly solo?: Board }>> = {
  platypus: { versus: typedBoard(dynamic(async () => (await import("../platypus/screen")).PlatypusScreen)) },
  cascade: {
    versus: typedBoard(dynamic(async () => (await import("../cascade/versus-screen")).VersusScreen)),
    solo: typedBoard(dynamic(async () => (await import("../cascade/solo-screen")).SoloScreen)),
  },
};

/** Import it from a client module: only there does Next.js give each board a download of its own. */
export function gameBoard(id: string, seats: number): Board {
  const { versus, solo = versus } = BOARDS[gameId(id)];
  return seats === 1 ? solo : versus;
}
