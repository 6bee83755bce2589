import type { Site } from "../site";
import { HOUR } from "../time";

async function deleteExpired({ db, now }: Site): Promise<void> {
  await db.session.deleteMany({ where: { expiresAt: { lt: now() } } });
  await db.link.deleteMany({ where: { expiresAt: { lt: now() } } });
  await db.rateLimit.deleteMany({ where: { expire: { lt: now().getTime() } } });
}

/** Only frees space: whatever reads these rows checks their expiry itself. */
export function startHousekeeping(site: Site): { stop(): void } {
  const timer = setInterval(() => {
    deleteExpired(site).catch((err: unknown) => site.log.warn({ err }, "Could not delete expired rows"));
  }, HOUR);
  return { stop: () => clearInterval(timer) };
}
