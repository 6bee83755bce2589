import { asAddress, LONGEST_NAME, nameKey } from "../accounts/identity";
import type { Db } from "../db/database";
import { Refusal } from "../errors";

export type Invitee = { readonly userId: string; readonly name: string } | { readonly email: string };

const MOST_WORDS = 100;
const SEPARATORS = /[,;|\t\r\n\u2028\u2029，；、]|\s[/&+]\s/;
/** As mail programs copy them: `"Lee, Ann" <ann@example.com>` or `Ann Lee <ann@example.com>`. */
const LABELLED_ADDRESS = /(?:"[^"\r\n]*"\s*|[^,;|@<>"\t\r\n]*)<([^<>]*)>/g;
const DECORATION = /^(?:[\s"“”‘([{•*]|- |\d{1,2}[.)] |mailto:)+|[\s"“”)\]}]+$/gi;

/** Splits pasted text into entries. An entry may still be several names with only spaces between them. */
export function splitList(text: string): string[] {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\S+@[^\s<>]+(?=\s)/g, (address) => `${address},`)
    .replace(LABELLED_ADDRESS, ",$1,")
    .split(SEPARATORS)
    .flatMap((entry) => entry.split(/(\S*[@＠﹫]\S*)/))
    .flatMap((entry) => (entry.includes("@") ? entry.split(/[/&]/) : entry))
    .map((entry) => entry.replace(DECORATION, ""))
    .filter((entry) => /[\p{L}\p{N}]/u.test(entry));
}

const quote = (text: string): string => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

function readAddress(entry: string): Invitee {
  const email = asAddress(entry.replace(/^'(.*)'$/, "$1").replace(/\.$/, ""));
  if (!email) throw new Refusal("BAD_REQUEST", `${quote(entry)} is not an email address.`);
  return { email };
}

/** Names may hold spaces, so the longest run of words that is somebody's name is taken first. */
async function readNames(db: Db, entry: string): Promise<Invitee[]> {
  const words = entry.split(/\s+/);
  const runsFrom = (start: number): string[] =>
    words
      .slice(start, start + LONGEST_NAME / 2)
      .map((_, last) => nameKey(words.slice(start, start + last + 1).join(" ")));
  const users = await db.user.findMany({ where: { nameKey: { in: words.flatMap((_, start) => runsFrom(start)) } } });

  const invitees: Invitee[] = [];
  for (let start = 0; start < words.length; ) {
    const owners = runsFrom(start).map((key) => users.find((user) => user.nameKey === key));
    const last = owners.findLastIndex(Boolean);
    const user = owners[last];
    if (user) invitees.push({ userId: user.id, name: user.name });
    else if (words[start]?.toLowerCase() !== "and") {
      const unknown = quote(words.slice(start).join(" "));
      throw new Refusal(
        "BAD_REQUEST",
        `Nobody here is called ${unknown}. Check the spelling, or use their email address.`,
      );
    }
    start += Math.max(1, last + 1);
  }
  return invitees;
}

export const inviteeKey = (invitee: Invitee): string => ("email" in invitee ? invitee.email : invitee.userId);

/** Addresses are never looked up, so nothing here depends on whether one has an account. */
export async function readInvitees(db: Db, pasted: readonly string[]): Promise<Invitee[]> {
  const entries = pasted.flatMap(splitList);
  if (entries.join(" ").split(/\s+/).length > MOST_WORDS) {
    throw new Refusal("BAD_REQUEST", `That list is too long: it may have ${MOST_WORDS} words.`);
  }
  const invitees: Invitee[] = [];
  for (const entry of entries)
    invitees.push(...(/[@＠﹫]/.test(entry) ? [readAddress(entry)] : await readNames(db, entry)));
  return [...new Map(invitees.map((invitee) => [inviteeKey(invitee), invitee])).values()];
}
