/** The lists on the home page, in order. One with no `empty` text is left out while it is empty. */
export const SHELVES = [
  { title: "Invitations", query: { shelf: "invited" }, empty: null },
  {
    title: "Your turn",
    query: { shelf: "yourTurn" },
    empty: "Nothing waits for you. We email you when it is your turn.",
  },
  { title: "Waiting on others", query: { shelf: "waiting" }, empty: null },
  { title: "Finished", query: { status: "finished" }, empty: "Finished matches stay here, with every tile turned up." },
] as const;

export type Shelf = (typeof SHELVES)[number];

export const PAGE_SIZE = 10;
