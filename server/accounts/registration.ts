import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";

export const isRegistrationOpen = async (db: Db): Promise<boolean> =>
  (await db.siteState.count({ where: { isRegistrationOpen: true } })) > 0;

export async function requireOpenRegistration(db: Db): Promise<void> {
  if (!(await isRegistrationOpen(db))) {
    throw new Refusal("FORBIDDEN", message("account:registration.closed"));
  }
}
