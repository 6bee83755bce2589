// A bot's chance is a function of its seed and a count, never a stream with a position. So asking a bot for a move
// changes nothing in it, and one rebuilt from the log agrees with one that was kept. Deals do not use this.

/** A number from 0 up to 1 for each count, the same every time. */
export type Luck = (count: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function createLuck(seed: string): Luck {
  let key = 1;
  for (let index = 0; index < seed.length; index++) key = scramble(key + seed.charCodeAt(index));
  return (count) => scramble(key ^ scramble(count + 1)) / 2 ** 32;
}

/** `roll` is from 0 up to 1. Undefined if there are no items. */
export const pickBy = <Item>(items: readonly Item[], roll: number): Item | undefined =>
  items[Math.floor(roll * items.length)];
