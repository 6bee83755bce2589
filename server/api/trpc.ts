import { getTRPCErrorFromUnknown, initTRPC } from "@trpc/server";
import { type Message, message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { authenticate, authenticateCached, type Caller, type Credentials } from "@/server/accounts/authenticate";
import { type LanguageWish, noteLanguage } from "@/server/accounts/language";
import type { Hub } from "@/server/matches/live/hub";
import { isMissingRow } from "@/server/platform/db/failures";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import type { BatchQueue } from "./batch";
import { ExplainedError, explainError } from "./explain-error";

export interface Context {
  readonly site: Site;
  readonly hub: Hub;
  readonly credentials: Credentials;
  /** Set for the calls of a page, which share one look at the credentials. */
  readonly identify?: () => Promise<Caller | null>;
  /** The client's address, as rate limits count it. */
  readonly network: string;
  readonly requestId?: string;
  readonly wish: LanguageWish;
  /** In the reader's language. */
  readonly t: Translator;
  /** Set if the call came in a batch. */
  readonly batch?: BatchQueue;
}

export const EVENT_STREAM = {
  ping: { enabled: true, intervalMs: 15 * SECOND },
  client: { reconnectAfterInactivityMs: 40 * SECOND },
} as const;

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  sse: EVENT_STREAM,
  errorFormatter({ shape, error }) {
    const { reason, text } = error instanceof ExplainedError ? error : { reason: undefined, text: shape.message };
    return { ...shape, data: { ...shape.data, key: reason?.key, params: reason?.params, text } };
  },
});

export const { router } = trpc;

const DEEPEST = 16;

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}

export async function requireCaller(
  { site, credentials, identify }: Context,
  how: typeof authenticate = authenticate,
): Promise<Caller> {
  const caller = await (identify ?? how)(site, credentials);
  if (!caller) throw new Refusal("UNAUTHORIZED", message("api:notSignedIn"));
  return caller;
}

export const anybody = trpc.procedure.use(async ({ ctx: { site, network, t, batch }, getRawInput, next }) => {
  try {
    if (network) await site.traffic.admit("requestsByNetwork", network);
    if (nestsDeeper(await getRawInput(), DEEPEST))
      throw new Refusal("BAD_REQUEST", message("api:tooDeep", { levels: DEEPEST }));
    const result = await (batch ? batch(() => next()) : next());
    if (!result.ok) throw result.error;
    return result;
  } catch (error) {
    throw explainError(getTRPCErrorFromUnknown(error), t);
  }
});

export const maybeSignedIn = anybody.use(async ({ ctx, next }) => {
  const caller = await (ctx.identify ?? authenticate)(ctx.site, ctx.credentials);
  if (caller) await noteLanguage(ctx.site, caller, ctx.wish);
  return next({ ctx: { caller } });
});

async function countCall(ctx: Context, how?: typeof authenticate): Promise<{ ctx: { caller: Caller } }> {
  const caller = await requireCaller(ctx, how);
  await ctx.site.traffic.admit("callsByUser", caller.id);
  return { ctx: { caller } };
}

export const signedIn = anybody.use(async ({ ctx, next }) => {
  const counted = await countCall(ctx);
  await noteLanguage(ctx.site, counted.ctx.caller, ctx.wish);
  const result = await next(counted);
  // The account may have been deleted while the request was under way.
  if (!result.ok && isMissingRow(result.error.cause)) await requireCaller(ctx);
  return result;
});

/** The caller may have signed out a moment ago, on another instance. It is for a service that checks again. */
export const recentlySignedIn = anybody.use(async ({ ctx, next }) => next(await countCall(ctx, authenticateCached)));

const onlyIf = (isAllowed: (caller: Caller) => boolean, otherwise: Message): typeof signedIn =>
  signedIn.use(({ ctx, next }) => {
    if (!isAllowed(ctx.caller)) throw new Refusal("FORBIDDEN", otherwise);
    return next();
  });

export const member = onlyIf(({ isGuest }) => !isGuest, message("api:notForGuests"));

/** So that a token that has leaked cannot make itself permanent. */
export const signedInOnSite = onlyIf(
  ({ isGuest, sessionId }) => !isGuest && sessionId !== null,
  message("api:onlyOnSite"),
);

export const adminOnly = onlyIf(({ isAdmin }) => isAdmin, message("api:onlyAdmins"));
