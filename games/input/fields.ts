import { z } from "zod";

// The parts that every game's schemas are made of. Their messages name the field.

export function wholeNumber(name: string, min: number, max: number): z.ZodInt {
  const error = `${name} must be a whole number from ${min} to ${max}.`;
  return z.int({ error, abort: true }).min(min, error).max(max, error);
}

export function indexSchema(name: string): z.ZodInt {
  const error = `${name} must be a whole number, 0 or more.`;
  return z.int({ error, abort: true }).min(0, error);
}

export const yesOrNo = (name: string): z.ZodBoolean => z.boolean(`${name} must be true or false.`);

interface Wording {
  error(issue: z.core.$ZodRawIssue): string;
}

export const namingUnknown = (owner: string): Wording => ({
  error: (issue) =>
    issue.code === "unrecognized_keys"
      ? `${owner} has no setting called ${issue.keys.join(" or ")}.`
      : "The settings must be a JSON object.",
});

export const namingTypes = (types: string): Wording => ({
  error: (issue) =>
    issue.code === "invalid_union" ? `type must be ${types}.` : "A move must be an object with a type.",
});
