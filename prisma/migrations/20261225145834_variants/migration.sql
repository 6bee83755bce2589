-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('private', 'link', 'listed');

-- DropIndex
DROP INDEX "Ruleset_game_name_version_key";

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "variantId" TEXT;

-- AlterTable
ALTER TABLE "Ruleset" ADD COLUMN     "designerId" TEXT,
ADD COLUMN     "scope" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "variantId" TEXT;

-- AlterTable
ALTER TABLE "SiteState" ADD COLUMN     "isWorkshopOpen" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "Variant" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "pitch" TEXT NOT NULL DEFAULT '',
    "ownerId" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL DEFAULT 'private',
    "takedownReason" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Variant_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Variant_ownerId_idx" ON "Variant"("ownerId");

-- CreateIndex
CREATE INDEX "Variant_visibility_updatedAt_id_idx" ON "Variant"("visibility", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Variant_updatedAt_id_idx" ON "Variant"("updatedAt", "id");

-- CreateIndex
CREATE INDEX "Ruleset_variantId_version_idx" ON "Ruleset"("variantId", "version");

-- CreateIndex
CREATE INDEX "Ruleset_status_game_idx" ON "Ruleset"("status", "game");

-- CreateIndex
CREATE INDEX "Ruleset_designerId_idx" ON "Ruleset"("designerId");

-- CreateIndex
CREATE UNIQUE INDEX "Ruleset_scope_game_name_version_key" ON "Ruleset"("scope", "game", "name", "version");

-- AddForeignKey
ALTER TABLE "Ruleset" ADD CONSTRAINT "Ruleset_designerId_fkey" FOREIGN KEY ("designerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruleset" ADD CONSTRAINT "Ruleset_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Variant" ADD CONSTRAINT "Variant_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE SET NULL ON UPDATE CASCADE;
