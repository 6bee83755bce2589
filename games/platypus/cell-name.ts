import type { Cell } from "./types";

const COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The column's letter and the row's number, from "A1" at the top left. */
export const cellName = (cell: Cell, columns: number): string =>
  `${COLUMN_LETTERS.charAt(cell % columns)}${Math.floor(cell / columns) + 1}`;
