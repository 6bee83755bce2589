import { accountMailKind } from "./accounts/account-mail";
import { noticeKind } from "./matches/store/notice";
import { sendMail } from "./notifications/channels/email/send-mail";
import { handle, type JobHandler } from "./platform/jobs/kind";
import { labKind, runLab } from "./workshop/lab/run-lab";

/** Every kind of background job, with what runs it. */
export const jobHandlers: readonly JobHandler[] = [
  handle(noticeKind, sendMail),
  handle(accountMailKind, sendMail),
  handle(labKind, runLab),
];
