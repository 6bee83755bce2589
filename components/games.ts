import type { ComponentType } from "react";
import { cascadeUi } from "./cascade";
import type { ReplayProps } from "./history/replay-props";
import type { TableProps } from "./match/table-props";
import { platypusUi } from "./platypus";

/** All that the pages know of a game. */
export interface GameUi {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly hasSolo: boolean;
  /** Decoration for cards and lists. It fills the width that it is given, at an aspect of 4 to 3. */
  readonly Picture: ComponentType;
  /** A match from its deal on. */
  readonly Table: ComponentType<TableProps>;
  readonly Replay: ComponentType<ReplayProps>;
  readonly Rules: ComponentType<{ readonly rules: unknown }>;
}

export const gameUis: readonly GameUi[] = [platypusUi, cascadeUi];

export function gameUi(id: string): GameUi {
  const ui = gameUis.find((game) => game.id === id);
  if (!ui) throw new Error(`No pages are listed for the game ${id}.`);
  return ui;
}
