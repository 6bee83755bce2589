import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { describeIssues } from "@/games/issues";
import { authenticate, type Caller, type Credentials } from "../accounts/authenticate";
import { Refusal } from "../errors";
import type { Hub } from "../live/hub";
import type { Site } from "../site";
import { SECOND } from "../time";

export interface Context {
  readonly site: Site;
  readonly hub: Hub;
  readonly credentials: Credentials;
  /** The client's address, as rate limits count it. */
  readonly network: string;
}

/** What the caller is told of an error. Anything that we did not mean to say is left out. */
export function explainError(error: TRPCError): TRPCError {
  const { cause } = error;
  if (cause instanceof Refusal) return new TRPCError({ code: cause.code, message: cause.message });
  if (error.code === "INTERNAL_SERVER_ERROR") {
    return new TRPCError({ code: error.code, message: "Something went wrong on our side. Please try again.", cause });
  }
  return cause instanceof ZodError ? new TRPCError({ code: error.code, message: describeIssues(cause) }) : error;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  sse: { ping: { enabled: true, intervalMs: 15 * SECOND }, client: { reconnectAfterInactivityMs: 40 * SECOND } },
});

export const { router, createCallerFactory } = t;

export async function requireCaller({ site, credentials }: Context): Promise<Caller> {
  const caller = await authenticate(site, credentials);
  if (!caller) throw new Refusal("UNAUTHORIZED", "You are not signed in.");
  return caller;
}

export const anybody = t.procedure.use(async ({ next }) => {
  const result = await next();
  if (!result.ok) throw explainError(result.error);
  return result;
});

export const maybeSignedIn = anybody.use(async ({ ctx, next }) =>
  next({ ctx: { caller: await authenticate(ctx.site, ctx.credentials) } }),
);

export const signedIn = anybody.use(async ({ ctx, next }) => next({ ctx: { caller: await requireCaller(ctx) } }));
