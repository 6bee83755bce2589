import type { AnyTRPCProcedure } from "@trpc/server";
import { z } from "zod";
import { appRouter } from "@/server/api/router";

export interface Procedure {
  readonly name: string;
  readonly type: "query" | "mutation" | "subscription";
  /** The names of its input's fields. */
  readonly fields: readonly string[];
}

function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.ZodPrefault) return fieldsOf(schema.unwrap());
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** Read from the router, so that a new procedure is tested without being listed. */
export const procedures: readonly Procedure[] = Object.entries(appRouter._def.procedures).map(([name, procedure]) => {
  const { type, inputs } = (procedure as unknown as AnyTRPCProcedure)._def;
  return { name, type, fields: inputs.flatMap(fieldsOf) };
});
