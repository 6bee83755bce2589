import { accountRouter } from "./account";
import { adminRouter } from "./admin";
import { challengeRouter, dailyRouter } from "./challenge";
import { clubRouter } from "./club";
import { historyRouter } from "./history";
import { labRouter } from "./lab";
import { leaderboardRouter } from "./leaderboard";
import { mailRouter } from "./mail";
import { matchRouter } from "./match";
import { notifyRouter } from "./notify";
import { peopleRouter } from "./people";
import { playtestRouter } from "./playtest";
import { practiceRouter } from "./practice";
import { progressRouter } from "./progress";
import { rulesetRouter } from "./ruleset";
import { seasonRouter } from "./season";
import { guestMailRouter, seatRouter } from "./seats";
import { settingsRouter } from "./settings";
import { siteRouter } from "./site";
import { transferRouter } from "./transfer";
import { router } from "./trpc";
import { variantRouter } from "./variant";

export const appRouter = router({
  account: accountRouter,
  admin: adminRouter,
  challenge: challengeRouter,
  daily: dailyRouter,
  club: clubRouter,
  season: seasonRouter,
  guestMail: guestMailRouter,
  history: historyRouter,
  lab: labRouter,
  leaderboard: leaderboardRouter,
  people: peopleRouter,
  seat: seatRouter,
  settings: settingsRouter,
  mail: mailRouter,
  match: matchRouter,
  notify: notifyRouter,
  playtest: playtestRouter,
  practice: practiceRouter,
  progress: progressRouter,
  ruleset: rulesetRouter,
  site: siteRouter,
  transfer: transferRouter,
  variant: variantRouter,
});

export type AppRouter = typeof appRouter;
