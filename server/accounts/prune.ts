import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";

/** An expired sign-in is kept this long, so that a clock that was wrong for a while cannot cost a guest their account. */
const GRACE = 7 * DAY;

export async function pruneSignIns({ db, now }: Site): Promise<void> {
  await deleteInBatches((limit) =>
    db.session.deleteMany({ where: { expiresAt: { lt: after(now(), -GRACE) } }, limit }),
  );
  await deleteInBatches((limit) => db.link.deleteMany({ where: { expiresAt: { lt: now() } }, limit }));
  await deleteInBatches((limit) => db.signInTransfer.deleteMany({ where: { expiresAt: { lt: now() } }, limit }));
}

/** A guest with no sign-in can never come back. One whose name is in somebody's history, or on feedback, is kept. */
export async function pruneDeadGuests({ db }: Site): Promise<void> {
  await deleteInBatches((limit) =>
    db.user.deleteMany({
      where: {
        isGuest: true,
        sessions: { none: {} },
        links: { none: {} },
        encountered: { none: {} },
        feedback: { none: {} },
        attempts: { none: { challenge: { admits: { not: "unconfirmed" } } } },
        seats: { none: { status: { in: ["open", "playing"] } } },
      },
      limit,
    }),
  );
}
