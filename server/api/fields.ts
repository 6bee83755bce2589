import { z } from "zod";

/** Text that Postgres can store: no NUL and no half of a surrogate pair. */
export const text = (longest: number): z.ZodString =>
  z
    .string()
    .max(longest, { error: `may have ${longest} characters at most`, abort: true })
    .refine((value) => !value.includes("\0") && !/\p{Surrogate}/u.test(value), "holds a character that is not text");

export const id = text(100).trim();
export const token = text(600).trim();
export const destination = text(500).optional();
export const count = z.int().min(0);
export const done = z.void();
