import { PrismaAdapter } from "@auth/prisma-adapter";
import type { Adapter } from "next-auth/adapters";
import type { Db } from "@/server/platform/db/database";

export type IdentityAdapter = Required<Pick<Adapter, "getUser" | "getUserByAccount" | "linkAccount" | "unlinkAccount">>;

/** The part of next-auth's adapter that keeps identities. Users and sessions have rules that it does not know. */
export function identityAdapter(db: Db): IdentityAdapter {
  const { getUser, getUserByAccount, linkAccount, unlinkAccount } = PrismaAdapter(db) as IdentityAdapter;
  return { getUser, getUserByAccount, linkAccount, unlinkAccount };
}
