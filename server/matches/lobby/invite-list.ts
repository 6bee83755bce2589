import { message } from "@/messages/message";
import { asAddress, LONGEST_NAME, nameKey } from "@/server/accounts/identity";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { looksLikeAddress, splitList } from "./split-list";

export type Invitee = { readonly userId: string; readonly name: string } | { readonly email: string };

const MOST_WORDS = 100;

/** Dots that stand inside some names, as in Marcel·la, and that some people put between names. */
const MIDDLE_DOTS = /[·・‧]/;

const shorten = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

function readAddress(entry: string): Invitee {
  const email = asAddress(entry);
  if (!email) throw new Refusal("BAD_REQUEST", message("lobby:list.notAnAddress", { text: shorten(entry) }));
  return { email };
}

/** Quotes and a full stop may be part of a name or of the sentence around it, so the name as typed is tried first. */
function spellings(run: string): string[] {
  const key = nameKey(run);
  return [key, key.replace(/\.$/, ""), key.replace(/^'|'?\.?$/g, "")];
}

/** Names may hold spaces, so the longest run of words that is somebody's name is taken first. */
async function readNames(db: Db, entry: string): Promise<Invitee[]> {
  const words = entry.split(/\s+/);
  const runsFrom = (start: number): string[][] =>
    words
      .slice(start, start + LONGEST_NAME / 2)
      .map((_, last) => spellings(words.slice(start, start + last + 1).join(" ")));
  const keys = new Set(words.flatMap((_, start) => runsFrom(start).flat()));
  const found = await db.user.findMany({
    where: { nameKey: { in: [...keys] } },
    select: { id: true, name: true, nameKey: true },
  });
  const users = new Map(found.map((user) => [user.nameKey, user]));

  const invitees: Invitee[] = [];
  for (let start = 0; start < words.length; ) {
    const owners = runsFrom(start).map((run) => run.map((key) => users.get(key)).find(Boolean));
    const last = owners.findLastIndex(Boolean);
    const user = owners[last];
    if (user) invitees.push({ userId: user.id, name: user.name });
    else if (words[start]?.toLowerCase() !== "and") {
      const rest = words.slice(start).join(" ");
      if (MIDDLE_DOTS.test(rest))
        return [...invitees, ...(await readNames(db, rest.split(MIDDLE_DOTS).join(" ").trim()))];
      throw new Refusal("BAD_REQUEST", message("lobby:list.unknownName", { text: shorten(rest) }));
    }
    start += Math.max(1, last + 1);
  }
  return invitees;
}

export const inviteeKey = (invitee: Invitee): string => ("email" in invitee ? invitee.email : invitee.userId);

/** Addresses are never looked up, so nothing here depends on whether one has an account. */
export async function readInvitees(db: Db, pasted: readonly string[]): Promise<Invitee[]> {
  const entries = pasted.flatMap(splitList);
  if (entries.join(" ").split(MIDDLE_DOTS).join(" ").split(/\s+/).length > MOST_WORDS) {
    throw new Refusal("BAD_REQUEST", message("lobby:list.tooLong", { most: MOST_WORDS }));
  }
  const invitees: Invitee[] = [];
  for (const entry of entries)
    invitees.push(...(looksLikeAddress(entry) ? [readAddress(entry)] : await readNames(db, entry)));
  return [...new Map(invitees.map((invitee) => [inviteeKey(invitee), invitee])).values()];
}
