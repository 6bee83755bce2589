import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// docs/fairness.md specifies every step here. Stored matches and other people's checkers depend on each byte.

const SCHEME = "afterimage-deal-1";
const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

export interface Stream {
  /** The next whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number;
}

const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The length in front keeps ["ab", "c"] apart from ["a", "bc"]. */
const netstring = (text: string): string => `${utf8ToBytes(text).length}:${text},`;

/** Hashes the seed as it is published, as text, so that `sha256sum` can check it. */
export const commitTo = (seed: string): string => hashText(seed);

/** `salts` are in the order in which the players joined. */
export const makeDealKey = (seed: string, salts: readonly string[]): string =>
  hashText([SCHEME, seed, ...salts].map(netstring).join(""));

function* streamWords(dealKey: string, name: string): Generator<number, never> {
  const key = hexToBytes(dealKey);
  for (let counter = 0; ; counter++) {
    const block = hmac(sha256, key, utf8ToBytes(`${name}:${counter}`));
    const bytes = new DataView(block.buffer, block.byteOffset, block.byteLength);
    for (let offset = 0; offset < block.length; offset += WORD_BYTES) yield bytes.getUint32(offset);
  }
}

/** Give each purpose its own name, so that drawing more for one changes nothing for another. */
export function openStream(dealKey: string, name: string): Stream {
  const words = streamWords(dealKey, name);
  return {
    below(bound: number): number {
      if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
        throw new RangeError(`A stream's bound must be a whole number from 1 to 2^32, not ${bound}.`);
      }
      // Words from here up would favour the low results.
      const limit = WORD_VALUES - (WORD_VALUES % bound);
      for (;;) {
        const word = words.next().value;
        if (word < limit) return word % bound;
      }
    },
  };
}

/** Fisher-Yates, from the last place down. */
export function shuffle<Item>(items: readonly Item[], stream: Stream): Item[] {
  const shuffled = [...items];
  for (let place = shuffled.length - 1; place > 0; place--) {
    const other = stream.below(place + 1);
    [shuffled[place], shuffled[other]] = [shuffled[other] as Item, shuffled[place] as Item];
  }
  return shuffled;
}

/** Item i is the seat of the i-th person to have joined. */
export function drawSeatOrder(dealKey: string, count: number): number[] {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  return shuffle(seats, openStream(dealKey, "seats"));
}
