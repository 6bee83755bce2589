import type { Chore } from "@/server/platform/housekeeping";
import { after } from "@/server/platform/time";
import { CANCELLED_SHOWN_MS } from "../views/list-matches";

/** An invitation can hold the address of somebody with no account, so it goes once its cancelled match is off the home page. */
export const pruneInvitations: Chore = async ({ db, now }) => {
  const isRecent = { listedAt: { gt: after(now(), -CANCELLED_SHOWN_MS) } };
  await db.invitation.deleteMany({ where: { match: { status: "cancelled", seats: { none: isRecent } } } });
};
