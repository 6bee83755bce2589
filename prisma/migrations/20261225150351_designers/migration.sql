-- AlterTable
ALTER TABLE "User" ADD COLUMN     "isDesigner" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Challenge_rulesetId_idx" ON "Challenge"("rulesetId");
