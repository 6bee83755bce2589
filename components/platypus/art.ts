import type { Colour, Word } from "@/games/platypus/public";

// Paths on a square of 24. Tiles are things on a table, so they keep their colours in both themes.

export const GLYPHS: Readonly<Record<Word, string>> = {
  DRAW: "M4 14v5a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-5M12 16V3M7.5 7.5 12 3l4.5 4.5",
  SWAP: "M3 8h17M15.5 3.5 20 8l-4.5 4.5M21 16H4M8.5 11.5 4 16l4.5 4.5",
  FLIP: "M19.5 15.5A8.2 8.2 0 1 1 19.3 8M20.5 2.8V8.5h-5.7",
  PILE: "M8 5.5h8M5.5 12h13M3 18.5h18",
  STEAL:
    "M2 8c4-2 7-1.5 10 0 3-1.5 6-2 10 0 0 6-2 9-5 9-2.2 0-3.5-1-5-2.5C10.5 16 9.2 17 7 17c-3 0-5-3-5-9ZM6.8 11.5h1M16.2 11.5h1",
  TAKE: "M12 2v5M12 7c-5 0-8 3-8 8l2.5 4M12 7c5 0 8 3 8 8l-2.5 4M10 14h4v4h-4Z",
  PEEK: "M2 12c2.6-4.7 6-7 10-7s7.4 2.3 10 7c-2.6 4.7-6 7-10 7s-7.4-2.3-10-7ZM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  MOVE: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
};

interface ColourArt {
  readonly shape: string;
  readonly background: string;
  readonly ink: string;
  /** For a small mark on the page itself, in either theme. */
  readonly mark: string;
}

export const COLOUR_ART: Readonly<Record<Colour, ColourArt>> = {
  red: {
    shape: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Z",
    background: "#cf2f36",
    ink: "#fff",
    mark: "#e5484d",
  },
  yellow: { shape: "M12 2 23 21H1Z", background: "#fbc934", ink: "#33250a", mark: "#c98a00" },
  green: { shape: "M3 3h18v18H3Z", background: "#17804a", ink: "#fff", mark: "#1f9d5b" },
  blue: { shape: "M12 0l10 12-10 12L2 12Z", background: "#1f66dd", ink: "#fff", mark: "#3b82f6" },
  rainbow: {
    shape: "M12 .5l3.4 7.4 8.1 1-6 5.5 1.6 8.1-7.1-4-7.1 4 1.6-8.1-6-5.5 8.1-1Z",
    background: "linear-gradient(135deg, #ff9d9d 12%, #ffe17d 36%, #9ce8ad 60%, #9cc4ff 86%)",
    ink: "#221c38",
    mark: "#c05ce0",
  },
};
