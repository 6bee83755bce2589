import { accountRouter } from "./account";
import { mailRouter } from "./mail";
import { matchRouter } from "./match";
import { rulesetRouter } from "./ruleset";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  mail: mailRouter,
  match: matchRouter,
  ruleset: rulesetRouter,
});

export type AppRouter = typeof appRouter;
