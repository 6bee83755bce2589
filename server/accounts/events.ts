import type { Db } from "@/server/platform/db/database";
import { afterCommit } from "@/server/platform/db/transaction";
import { defineEvent, type SiteEvent } from "@/server/platform/events";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";

declare module "@/server/platform/signals" {
  interface SignalMap {
    /** Somebody's sign-ins, rights or name may have changed. */
    accountChanged: [where: "here" | "elsewhere"];
  }
}

/** Every service that changes an account or ends a sign-in calls this, so that caches drop what they knew of it. */
export function signalAccountChange(site: Site, tx: Db): void {
  afterCommit(tx, () => site.signals.emit("accountChanged", "here"));
}

/** Published outside any transaction, while the account still exists, so that it can leave its matches one by one. */
export const accountClosing: SiteEvent<{ readonly caller: Caller }> = defineEvent();

export interface Adoption {
  readonly guestId: string;
  readonly userId: string;
  /** False if the guest only asked for a sign-in link that another browser opened. Anybody can ask for one. */
  readonly isSameBrowser: boolean;
}

/** What was the guest's becomes the account's. The guest is deleted afterwards, unless they still hold a seat. */
export const guestAdopted: SiteEvent<Adoption> = defineEvent();

/** The owner of an address has taken its account from somebody who may have made it, or got into it. */
export const accountTakenOver: SiteEvent<{ readonly userId: string }> = defineEvent();

/** A browser that was signed in has signed in again, as anybody. A guest is adopted, and the old session deleted, afterwards. */
export const signInReplaced: SiteEvent<{ readonly oldId: string; readonly newId: string; readonly userId: string }> =
  defineEvent();

/** A vacation began or ended early. Its end has moved by `shiftMs`. */
export const vacationChanged: SiteEvent<{ readonly userId: string; readonly shiftMs: number }> = defineEvent();

/** An admin has suspended the account. It is published in that transaction. */
export const accountSuspended: SiteEvent<{ readonly userId: string }> = defineEvent();

/** An account or a guest has a new name. */
export const accountRenamed: SiteEvent<{ readonly userId: string }> = defineEvent();
