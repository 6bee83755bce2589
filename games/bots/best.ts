/** The first item of the highest worth. Undefined if there are none. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const worth = worthOf(item);
    if (best !== undefined && worth <= highest) continue;
    best = item;
    highest = worth;
  }
  return best;
}
