-- AlterTable
ALTER TABLE "RulesetDraft" ADD COLUMN     "baseId" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;
