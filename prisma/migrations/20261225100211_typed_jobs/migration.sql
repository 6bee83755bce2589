-- CreateEnum
CREATE TYPE "OptOutState" AS ENUM ('undoable', 'undone', 'firm');

-- DropIndex
DROP INDEX "Job_failedAt_runAt_idx";

-- AlterTable
ALTER TABLE "Job" ADD COLUMN     "claim" TEXT,
ADD COLUMN     "dueSince" TIMESTAMPTZ(3),
ADD COLUMN     "isHeld" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "refusals" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "MailOptOut" ADD COLUMN     "state" "OptOutState" NOT NULL DEFAULT 'firm';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "wantsMail" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "ServiceFault" (
    "service" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "pauses" INTEGER NOT NULL DEFAULT 0,
    "pausedUntil" TIMESTAMPTZ(3),

    CONSTRAINT "ServiceFault_pkey" PRIMARY KEY ("service")
);

-- CreateIndex
CREATE INDEX "Job_kind_failedAt_runAt_idx" ON "Job"("kind", "failedAt", "runAt");

-- An unsubscribe now follows the account that was using the address.
UPDATE "MailOptOut" o SET state = 'undoable'
WHERE NOT EXISTS (SELECT FROM "User" WHERE email = o.email)
  AND EXISTS (SELECT FROM "User" WHERE email IS NULL AND "unverifiedEmail" = o.email);
UPDATE "User" u SET "wantsMail" = false FROM "MailOptOut" o
WHERE o.email = u.email OR (u.email IS NULL AND o.email = u."unverifiedEmail" AND o.state = 'undoable');
