import { createHmac, timingSafeEqual } from "node:crypto";
import { message } from "@/messages/message";
import type { SeatLink } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";

const SIGNATURE_LENGTH = 32;

/** Signed rather than stored, so that the host can see it again and a copy of the database opens no seat. */
export const codeOfLink = ({ secret }: Site, id: string): string =>
  id + createHmac("sha256", secret).update(`seat ${id}`).digest("hex").slice(0, SIGNATURE_LENGTH);

export const deadSeatLink = (): Refusal => new Refusal("NOT_FOUND", message("seats:refusal.deadLink"));

export async function findLinkByCode(site: Site, typed: string): Promise<SeatLink> {
  const text = typed.toLowerCase();
  const code = /\/seat\/([a-z\d]+)/.exec(text)?.[1] ?? text;
  const id = code.slice(0, -SIGNATURE_LENGTH);
  const given = Buffer.from(code);
  const expected = Buffer.from(codeOfLink(site, id));
  const isSigned = given.length === expected.length && timingSafeEqual(given, expected);
  const link = isSigned && (await site.db.seatLink.findUnique({ where: { id } }));
  if (!link) throw deadSeatLink();
  return link;
}
