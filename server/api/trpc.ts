import { getTRPCErrorFromUnknown, initTRPC, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { describeIssues } from "@/games/input/issues";
import type { Translator } from "@/messages/translator";
import { authenticate, type Caller, type Credentials, recognise } from "@/server/accounts/authenticate";
import type { Hub } from "@/server/matches/live/hub";
import { isOutage } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

export interface Context {
  readonly site: Site;
  readonly hub: Hub;
  readonly credentials: Credentials;
  /** The client's address, as rate limits count it. */
  readonly network: string;
  readonly requestId?: string;
  /** In the reader's language. */
  readonly t: Translator;
}

/** What the caller is told of an error. Anything that we did not mean to say is left out. */
export function explainError(error: TRPCError): TRPCError {
  const { cause } = error;
  if (cause instanceof Refusal) return new TRPCError({ code: cause.code, message: cause.message, cause });
  if (isOutage(cause)) {
    return new TRPCError({
      code: "SERVICE_UNAVAILABLE",
      message: "The database is not answering. Nothing is lost; try again in a moment.",
      cause,
    });
  }
  if (error.code === "INTERNAL_SERVER_ERROR") {
    return new TRPCError({ code: error.code, message: "Something went wrong on our side. Please try again.", cause });
  }
  return cause instanceof ZodError ? new TRPCError({ code: error.code, message: describeIssues(cause) }) : error;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  // `message` is for scripts and stays English. `text` is the same for a person to read.
  errorFormatter({ shape, error: { cause } }) {
    const reason = cause instanceof Refusal ? cause.reason : undefined;
    return { ...shape, data: { ...shape.data, key: reason?.key, params: reason?.params, text: shape.message } };
  },
});

export const { router, createCallerFactory } = t;

const LEAVES_ACCOUNTS_ALONE =
  /^(match|mail|people|ruleset)\.|^account\.(signUp|signIn|enterAsGuest|requestLink)$|^admin\.checkRules$/;
const DEEPEST = 16;

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}

export async function requireCaller(
  { site, credentials }: Context,
  how: typeof authenticate = authenticate,
): Promise<Caller> {
  const caller = await how(site, credentials);
  if (!caller) throw new Refusal("UNAUTHORIZED", "You are not signed in.");
  return caller;
}

export const anybody = t.procedure.use(async ({ ctx: { site, network }, type, path, getRawInput, next }) => {
  try {
    if (network) await site.traffic.admit("requestsByNetwork", network);
    if (nestsDeeper(await getRawInput(), DEEPEST))
      throw new Refusal("BAD_REQUEST", `Input may nest ${DEEPEST} levels deep at most.`);
    const result = await next();
    if (!result.ok) throw result.error;
    // Told here for all, so that no new way of changing an account can forget to.
    if (type === "mutation" && !LEAVES_ACCOUNTS_ALONE.test(path)) site.signals.emit("accountChanged", "here");
    return result;
  } catch (error) {
    throw explainError(getTRPCErrorFromUnknown(error));
  }
});

export const maybeSignedIn = anybody.use(async ({ ctx, next }) =>
  next({ ctx: { caller: await authenticate(ctx.site, ctx.credentials) } }),
);

async function admitCaller(ctx: Context, how?: typeof authenticate): Promise<{ ctx: { caller: Caller } }> {
  const caller = await requireCaller(ctx, how);
  await ctx.site.traffic.admit("callsByUser", caller.id);
  return { ctx: { caller } };
}

export const signedIn = anybody.use(async ({ ctx, next }) => next(await admitCaller(ctx)));

/** The caller may have signed out a moment ago, on another instance. It is for a service that checks again. */
export const recentlySignedIn = anybody.use(async ({ ctx, next }) => next(await admitCaller(ctx, recognise)));

const onlyIf = (isAllowed: (caller: Caller) => boolean, otherwise: string): typeof signedIn =>
  signedIn.use(({ ctx, next }) => {
    if (!isAllowed(ctx.caller)) throw new Refusal("FORBIDDEN", otherwise);
    return next();
  });

export const member = onlyIf(
  ({ isGuest }) => !isGuest,
  "A guest cannot do that. Sign up, and your matches come with you.",
);

/** So that a token that has leaked cannot make itself permanent. */
export const signedInOnSite = onlyIf(
  ({ isGuest, sessionId }) => !isGuest && sessionId !== null,
  "Sign in to an account on the site to do that.",
);

export const adminOnly = onlyIf(({ isAdmin }) => isAdmin, "Only an admin can do that.");
