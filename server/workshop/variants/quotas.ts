/** docs/workshop.md states these. The rate of new versions is `versionsByUser` in server/platform/limits.ts. */
export const QUOTAS = { variants: 30, versions: 100 } as const;
