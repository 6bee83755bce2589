import { runSettleJob, settleKind } from "./challenges/close-challenge";
import { advanceSeason } from "./clubs/seasons/advance-season";
import { seasonKind } from "./clubs/seasons/season-job";
import { notificationHandlers } from "./notifications/jobs";
import { handle, type JobHandler } from "./platform/jobs/kind";
import { labKind, runLab } from "./workshop/lab/run-lab";
import { factsKind, storeFacts } from "./workshop/playtests/facts";

/** Every kind of background job, with what runs it. */
export const jobHandlers: readonly JobHandler[] = [
  ...notificationHandlers,
  handle(labKind, runLab),
  handle(factsKind, storeFacts),
  handle(settleKind, runSettleJob),
  handle(seasonKind, (site, { payload, signal }) => advanceSeason(site, payload.seasonId, signal)),
];
