import { defineJob } from "@/server/platform/jobs/kind";
import { makeJob, type NewJob } from "@/server/platform/jobs/queue";
import { POSTING_JOB } from "@/server/platform/outbound/job-settings";
import { type Notice, queuedNotice } from "./notice";
import type { StoredMatch } from "./stored-match";

/** A copy of a player's notice, for the match's chat channel. */
export const channelNoticeKind = defineJob({ name: "matchChannel", schema: queuedNotice, ...POSTING_JOB });

export const channelNoticeJob = (about: Notice, runAt: Date): NewJob => makeJob(channelNoticeKind, about, runAt);

/** Adds a copy for the match's channel, if it has one. A notice that every player gets is copied once. */
export function withChannel({ hasChannel }: StoredMatch, jobs: NewJob[]): NewJob[] {
  if (!hasChannel) return jobs;
  const copies = new Map<string, NewJob>();
  for (const { payload, runAt, userId } of jobs) {
    const about = queuedNotice.parse(payload);
    const isAlike = about.type === "start" || about.type === "result";
    copies.set(isAlike ? about.type : `${about.type} ${userId}`, channelNoticeJob(about, runAt));
  }
  return [...jobs, ...copies.values()];
}
