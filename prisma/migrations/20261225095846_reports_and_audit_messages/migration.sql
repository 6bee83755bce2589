-- AlterEnum
ALTER TYPE "LinkPurpose" ADD VALUE 'guestClaim';

-- DropForeignKey
ALTER TABLE "Report" DROP CONSTRAINT "Report_reportedId_fkey";

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "message" JSONB,
ALTER COLUMN "actor" DROP NOT NULL,
ALTER COLUMN "text" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "reportedName" TEXT NOT NULL DEFAULT '',
ALTER COLUMN "reportedId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "nameSkeleton" TEXT;

-- CreateIndex
CREATE INDEX "User_nameSkeleton_idx" ON "User"("nameSkeleton");

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reportedId_fkey" FOREIGN KEY ("reportedId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

UPDATE "Report" SET "reportedName" = "User"."name" FROM "User" WHERE "User"."id" = "Report"."reportedId";
