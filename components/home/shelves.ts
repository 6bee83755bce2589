/** The lists of matches on the home page, in order. */
export const SHELVES = ["invited", "yourTurn", "waiting", "cancelled", "finished"] as const;

export type Shelf = (typeof SHELVES)[number];

const PAGE_SIZE = 10;
/** The history has the rest. */
const FINISHED_PAGE_SIZE = 4;

interface ShelfQuery {
  readonly shelf?: Exclude<Shelf, "finished">;
  readonly status?: "finished";
  readonly limit: number;
}

export const shelfQuery = (shelf: Shelf): ShelfQuery =>
  shelf === "finished" ? { status: shelf, limit: FINISHED_PAGE_SIZE } : { shelf, limit: PAGE_SIZE };
