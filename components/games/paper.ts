import { cascadePaper } from "../cascade/paper";
import type { PaperGame } from "../paper/paper-game";
import { platypusPaper } from "../platypus/paper";
import { type GameId, gameId } from ".";

/** Gives the API's JSON a game's type. It holds because a ruleset is checked against the schema of its own game. */
const typedPaper = <Rules, Face extends string>(game: PaperGame<Rules, Face>): PaperGame =>
  game as unknown as PaperGame;

const PAPER: Readonly<Record<GameId, PaperGame>> = {
  platypus: typedPaper(platypusPaper),
  cascade: typedPaper(cascadePaper),
};

export const paperGame = (id: string): PaperGame => PAPER[gameId(id)];
