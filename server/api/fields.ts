import { z } from "zod";
import { refusing } from "@/games/input/issues";
import { type Message, message } from "@/messages/message";

/** Text that Postgres can store: no NUL and no half of a surrogate pair. */
export const text = (longest: number): z.ZodString =>
  z
    .string()
    .max(longest, { error: `may have ${longest} characters at most`, abort: true })
    .refine(
      (value) => !value.includes("\0") && !/\p{Surrogate}/u.test(value),
      refusing("holds a character that is not text", message("input:notText")),
    );

export const id = text(100).trim();
export const token = text(600).trim();
export const destination = text(500).optional();
export const count = z.int().min(0);
export const done = z.void();

export const words = (longest: number): z.ZodString => text(longest).trim().min(1, "must not be empty");
export const byId = z.object({ id });
export const gameId = text(40).trim().toLowerCase();
export const day = z.iso.date("must be a day such as 2026-12-25").regex(/^[12]/, "must be a day such as 2026-12-25");
export const page = { cursor: text(100).nullish(), limit: z.int().min(1).max(100).default(20) };
export const pastMatch = byId.extend({ shareCode: token.optional() });
export const rulesetText = z.object({
  game: gameId,
  name: text(200),
  description: text(300).optional(),
  rules: z.unknown().optional(),
});

/** The fields that a person types in. An error in any other is shown without a name. */
const LABELLED = [
  "name",
  "email",
  "password",
  "description",
  "text",
  "reason",
  "search",
  "seats",
  "games",
  "rates",
  "invite",
  "pitch",
  "notes",
] as const;

export function labelOfField(name: string): Message | undefined {
  const field = LABELLED.find((labelled) => labelled === name);
  return field && message(`input:field.${field}`);
}
