import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { hashToken, newId, newToken } from "@/server/platform/tokens";

export const MOST_TOKENS = 20;

/** The token is stored only as a hash. One that the command line made has an empty name. */
export async function issueApiToken(
  db: Db,
  userId: string,
  name: string,
  createdAt: Date,
): Promise<{ id: string; token: string }> {
  if ((await db.apiToken.count({ where: { userId } })) >= MOST_TOKENS) {
    throw new Refusal("BAD_REQUEST", message("account:tokens.tooMany", { most: MOST_TOKENS }));
  }
  const token = `afterimage_${newToken()}`;
  const id = newId();
  await db.apiToken.create({ data: { id, tokenHash: hashToken(token), name, userId, createdAt } });
  return { id, token };
}
