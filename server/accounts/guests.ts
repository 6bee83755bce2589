import { message } from "@/messages/message";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import type { Caller } from "./authenticate";
import { safeDestination } from "./destination";
import { accountRenamed, signalAccountChange } from "./events";
import { parseName } from "./identity";
import { requireOpenRegistration } from "./registration";
import { issueTicket, type SignInResult } from "./sessions";

const UNNAMED = "Guest";
const SUFFIX = " (guest)";

/** No account's name can hold a bracket, so a guest cannot pass for one, and takes no name from anybody. */
const guestName = (typed: string): string => parseName(typed) + SUFFIX;

/** The name that a guest gave, if any. */
export const nameTypedBy = ({ name }: Caller): string | null =>
  name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : null;

export const needsName = ({ isGuest, name }: Caller): boolean => isGuest && name === UNNAMED;

/** An account with no address and no password, which lasts as long as its browser's cookie. */
export function createGuest(
  site: Site,
  network: string,
  input: { name?: string; destination?: string; locale?: string },
): Promise<SignInResult> {
  const name = input.name === undefined ? UNNAMED : guestName(input.name);
  const id = newId();
  const createdAt = site.now();
  return withinLimits(site.limits, [["guestsByNetwork", network]], () =>
    transact(site, async (tx) => {
      await requireOpenRegistration(tx);
      await tx.user.create({ data: { id, name, nameKey: `(${id})`, isGuest: true, locale: input.locale, createdAt } });
      return issueTicket(tx, createdAt, id, safeDestination(input.destination));
    }),
  );
}

export function nameGuest(site: Site, caller: Caller, typed: string): Promise<void> {
  if (!caller.isGuest) throw new Refusal("FORBIDDEN", message("account:guest.onlyGuests"));
  const name = guestName(typed);
  return withinLimits(site.limits, [["renamesByUser", caller.id]], () =>
    transact(site, async (tx) => {
      await tx.user.updateMany({ where: { id: caller.id }, data: { name } });
      await accountRenamed.publish(site, tx, { userId: caller.id });
      signalAccountChange(site, tx);
    }),
  );
}
