import { pruneDeadGuests, pruneSignIns } from "./accounts/prune";
import { pruneChallenges } from "./challenges/list-challenges";
import { tendClubs } from "./clubs/tend-clubs";
import { pruneInvitations } from "./matches/lobby/prune";
import { pruneChannels } from "./notifications/prune";
import { vacuumEmbedded } from "./platform/db/vacuum";
import { type Chore, pruneRateLimits } from "./platform/housekeeping";
import { pruneFailedJobs } from "./platform/jobs/prune";
import { pruneGuestAddresses } from "./seats/guest-mail";
import { pruneLabRuns } from "./workshop/lab/prune";

/** Housekeeping, in the order in which it runs. docs/hosting.md says what is kept for how long. */
export const chores: readonly Chore[] = [
  pruneSignIns,
  pruneDeadGuests,
  pruneGuestAddresses,
  tendClubs,
  pruneInvitations,
  pruneChallenges,
  pruneLabRuns,
  pruneFailedJobs,
  pruneChannels,
  pruneRateLimits,
  vacuumEmbedded,
];
