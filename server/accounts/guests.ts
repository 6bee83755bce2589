import { transact } from "@/server/platform/db/transaction";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { safeDestination } from "./destination";
import { parseName } from "./identity";
import { requireOpenRegistration } from "./registration";
import { type Admission, admit } from "./sessions";

/** An account with no address and no password, which lasts as long as its browser's cookie. */
export function admitGuest(
  site: Site,
  network: string,
  input: { name?: string; destination?: string },
): Promise<Admission> {
  // No account's name can hold a bracket, so a guest cannot pass for one, and takes no name from anybody.
  const name = input.name === undefined ? "Guest" : `${parseName(input.name)} (guest)`;
  const [id, createdAt] = [newId(), site.now()];
  return withinLimits(site.limits, [["guestsByNetwork", network]], () =>
    transact(site, async (tx) => {
      await requireOpenRegistration(tx);
      await tx.user.create({ data: { id, name, nameKey: `(${id})`, isGuest: true, createdAt } });
      return admit(tx, createdAt, id, safeDestination(input.destination));
    }),
  );
}
