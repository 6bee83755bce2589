export const CLASSIC_WORDS = ["DRAW", "SWAP", "FLIP", "PILE", "STEAL", "TAKE"] as const;
/** In the order of the deal, so a new word goes last. */
export const WORDS = [...CLASSIC_WORDS, "PEEK", "MOVE"] as const;
export const PLAIN_COLOURS = ["red", "yellow", "green", "blue"] as const;
export const COLOURS = [...PLAIN_COLOURS, "rainbow"] as const;

export type Word = (typeof WORDS)[number];
export type Colour = (typeof COLOURS)[number];
export type Face = `${Word}:${Colour}`;

export const makeFace = (word: Word, colour: Colour): Face => `${word}:${colour}`;

/** Every face there is, word by word. */
export const FACES: readonly Face[] = WORDS.flatMap((word) => COLOURS.map((colour) => makeFace(word, colour)));

// Looked up, since cutting the text each time was the largest cost of a simulation.
const PARTS = new Map(WORDS.flatMap((word) => COLOURS.map((colour) => [makeFace(word, colour), { word, colour }])));

export const wordOf = (face: Face): Word => PARTS.get(face)?.word as Word;
export const colourOf = (face: Face): Colour => PARTS.get(face)?.colour as Colour;
