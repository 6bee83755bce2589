import type { Site } from "./site";
import { after, DAY, HOUR } from "./time";

async function deleteExpired({ db, now, lock, pool }: Site): Promise<void> {
  await db.session.deleteMany({ where: { expiresAt: { lt: now() } } });
  await db.link.deleteMany({ where: { expiresAt: { lt: now() } } });
  await db.rateLimit.deleteMany({ where: { expire: { lt: now().getTime() } } });
  await db.labRun.deleteMany({ where: { createdAt: { lt: after(now(), -DAY) } } });
  await db.user.deleteMany({
    where: { isGuest: true, sessions: { none: {} }, seats: { none: {} }, links: { none: {} } },
  });
  // The embedded database has no autovacuum.
  if (lock) await pool.query("VACUUM ANALYZE");
}

/** Only frees space: whatever reads these rows checks their expiry itself. */
export function startHousekeeping(site: Site): { stop(): void } {
  const timer = setInterval(() => {
    deleteExpired(site).catch((err: unknown) => site.log.warn({ err }, "Could not delete expired rows"));
  }, HOUR);
  return { stop: () => clearInterval(timer) };
}
