export const listOf = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
