import { accountMailKind } from "@/server/accounts/account-mail";
import { channelNoticeKind } from "@/server/matches/store/channel-notices";
import { noticeKind } from "@/server/matches/store/notice";
import { handle, type JobHandler } from "@/server/platform/jobs/kind";
import { handleChannel } from "./channel";
import { channels } from "./channels";
import { sendAccountMail } from "./channels/email/account-letters";
import { resumeMail } from "./channels/email/email-channel";
import { dispatchNotice } from "./dispatch";
import { sendToMatchChannel } from "./match-channels";
import { convertOldMailJobs, oldMailKind } from "./old-mail-jobs";
import { announcementKind, sendAnnouncement } from "./shared-channels";

export const notificationHandlers: readonly JobHandler[] = [
  handle(noticeKind, (site, job) => dispatchNotice(site, channels, job)),
  ...channels.map(handleChannel),
  handle(channelNoticeKind, sendToMatchChannel),
  handle(announcementKind, sendAnnouncement),
  // A start may bring new mail settings, so whatever was failing is tried at once.
  { ...handle(accountMailKind, sendAccountMail), onStart: (site) => resumeMail(site, site.db) },
  { ...handle(oldMailKind, convertOldMailJobs), onStart: convertOldMailJobs },
];
