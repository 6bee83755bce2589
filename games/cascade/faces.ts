export const TYPES = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"] as const;
export const BONUS = "*";

export type Face = (typeof TYPES)[number] | typeof BONUS;
