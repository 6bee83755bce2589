import type { Face } from "@/games/cascade/public";

interface Art {
  readonly background: string;
  readonly ink: string;
  /** On a square of 24, filled by the even-odd rule. */
  readonly shape: string;
}

const LIGHT = "#fff";
const DARK = "#221c38";

/** The first few, which the early levels use, are the furthest apart in both shape and colour. */
export const ART: Readonly<Record<Face, Art>> = {
  A: {
    background: "#cf2f36",
    ink: LIGHT,
    shape: "M12 22 3.2 13A5.9 5.9 0 0 1 12 5.2 5.9 5.9 0 0 1 20.8 13Z",
  },
  B: { background: "#fbc934", ink: DARK, shape: "M15 0 3.5 14H10L8.5 24 20.5 9.5H13.5Z" },
  C: { background: "#1f66dd", ink: LIGHT, shape: "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14Z" },
  D: { background: "#17804a", ink: LIGHT, shape: "M12 0l7 9h-3l6 9h-8v5h-4v-5H2l6-9H5Z" },
  E: { background: "#f6f1e4", ink: DARK, shape: "M11 1.5A10.5 10.5 0 1 0 22.5 14 9 9 0 0 1 11 1.5Z" },
  F: {
    background: "#f58a2c",
    ink: DARK,
    shape: "M0 12C4 4 13 4 18 10l6-5v14l-6-5C13 20 4 20 0 12ZM6 9.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z",
  },
  G: { background: "#b5239b", ink: LIGHT, shape: "M1 5l6 6 5-9 5 9 6-6-2.5 16h-17Z" },
  H: {
    background: "#ffa9cf",
    ink: DARK,
    shape: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22Zm0 5.5a5.5 5.5 0 1 1 0 11 5.5 5.5 0 0 1 0-11Z",
  },
  I: { background: "#7fe3e0", ink: DARK, shape: "M8.5 1h7v7.5H23v7h-7.5V23h-7v-7.5H1v-7h7.5Z" },
  J: { background: "#7a4a24", ink: LIGHT, shape: "M12 1l12 11h-3v11h-6v-8H9v8H3V12H0Z" },
  K: { background: "#bfe652", ink: DARK, shape: "M3 1h18v3l-7 8 7 8v3H3v-3l7-8-7-8Z" },
  L: { background: "#5b6273", ink: LIGHT, shape: "M3 1h3v1h17l-5 6 5 6H6v9H3Z" },
  "*": {
    background: "linear-gradient(135deg, #ff9d9d 12%, #ffe17d 36%, #9ce8ad 60%, #9cc4ff 86%)",
    ink: DARK,
    shape:
      "M0 12C6 2 18 2 24 12 18 22 6 22 0 12Zm12-5a5 5 0 1 0 0 10 5 5 0 0 0 0-10Zm0 2.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5Z",
  },
};
