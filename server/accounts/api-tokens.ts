import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { hashToken, newId, newToken } from "@/server/platform/tokens";

const MOST_TOKENS = 20;

/** Returns the token, which is stored only as a hash. */
export async function issueApiToken(db: Db, userId: string, name: string, createdAt: Date): Promise<string> {
  if ((await db.apiToken.count({ where: { userId } })) >= MOST_TOKENS) {
    throw new Refusal("BAD_REQUEST", `An account may have ${MOST_TOKENS} API tokens. Revoke one first.`);
  }
  const token = `afterimage_${newToken()}`;
  await db.apiToken.create({ data: { id: newId(), tokenHash: hashToken(token), name, userId, createdAt } });
  return token;
}
