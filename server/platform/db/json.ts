import type { Prisma } from "./generated/client";

/** For values that are plain JSON by contract, such as all that a game returns. */
export const asJson = (value: unknown): Prisma.InputJsonValue => value as Prisma.InputJsonValue;
