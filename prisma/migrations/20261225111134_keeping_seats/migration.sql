-- CreateEnum
CREATE TYPE "SeatLinkOutcome" AS ENUM ('used', 'refused', 'withdrawn');

-- AlterEnum
ALTER TYPE "LinkPurpose" ADD VALUE 'guestReturn';

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "seatLinkChanges" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "clockWaitsUntil" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "guestEmail" TEXT;

-- CreateTable
CREATE TABLE "Nudge" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,

    CONSTRAINT "Nudge_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateTable
CREATE TABLE "SeatLink" (
    "id" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "guestId" TEXT,
    "guestName" TEXT NOT NULL,
    "issuedAt" TIMESTAMPTZ(3) NOT NULL,
    "issuedAtRevision" INTEGER NOT NULL,
    "opensAt" DOUBLE PRECISION NOT NULL,
    "outcome" "SeatLinkOutcome",
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SeatLink_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SeatLink_matchId_idx" ON "SeatLink"("matchId");

-- CreateIndex
CREATE INDEX "SeatLink_guestId_idx" ON "SeatLink"("guestId");

-- AddForeignKey
ALTER TABLE "Nudge" ADD CONSTRAINT "Nudge_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeatLink" ADD CONSTRAINT "SeatLink_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeatLink" ADD CONSTRAINT "SeatLink_guestId_fkey" FOREIGN KEY ("guestId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
