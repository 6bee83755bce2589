/** docs/lab.md lists these. */
export const LAB_QUOTAS = {
  /** Runs of one account that wait or are under way. */
  unfinished: 5,
  unfinishedOnSite: 200,
  /** Runs of one account. A new one takes the place of the oldest that is not shared. */
  kept: 50,
  shared: 25,
  /** For a run that is not shared and belongs to no variant. */
  days: 90,
  /** For one run, unless it is an admin's. */
  minutes: 10,
} as const;
