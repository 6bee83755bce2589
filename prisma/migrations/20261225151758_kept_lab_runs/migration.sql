-- AlterTable
ALTER TABLE "LabRun" ADD COLUMN     "isShared" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "jobId" TEXT,
ADD COLUMN     "labVersion" TEXT,
ADD COLUMN     "ownerId" TEXT,
ADD COLUMN     "rulesHash" TEXT,
ADD COLUMN     "rulesetId" TEXT,
ADD COLUMN     "startedAt" TIMESTAMPTZ(3),
ADD COLUMN     "variantId" TEXT;

-- CreateIndex
CREATE INDEX "LabRun_ownerId_createdAt_idx" ON "LabRun"("ownerId", "createdAt");

-- CreateIndex
CREATE INDEX "LabRun_variantId_idx" ON "LabRun"("variantId");

-- CreateIndex
CREATE INDEX "LabRun_status_idx" ON "LabRun"("status");

-- AddForeignKey
ALTER TABLE "LabRun" ADD CONSTRAINT "LabRun_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabRun" ADD CONSTRAINT "LabRun_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;
