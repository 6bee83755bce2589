-- CreateEnum
CREATE TYPE "SeasonFormat" AS ENUM ('league', 'knockout', 'sameDeal');

-- CreateEnum
CREATE TYPE "SeasonStatus" AS ENUM ('open', 'playing', 'finished');

-- CreateEnum
CREATE TYPE "Withdrawal" AS ENUM ('left', 'removed', 'noShows', 'suspended', 'deleted');

-- CreateEnum
CREATE TYPE "PairingResult" AS ENUM ('firstWon', 'secondWon', 'tie', 'bothLost', 'unplayed', 'bye');

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "inviteCode" TEXT NOT NULL,
    "removedIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClubMember" (
    "clubId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "isOrganiser" BOOLEAN NOT NULL DEFAULT false,
    "isHelped" BOOLEAN NOT NULL DEFAULT false,
    "skippedIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ClubMember_pkey" PRIMARY KEY ("clubId","userId")
);

-- CreateTable
CREATE TABLE "ClubTable" (
    "matchId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,

    CONSTRAINT "ClubTable_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "game" TEXT NOT NULL,
    "format" "SeasonFormat" NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "turnSeconds" INTEGER NOT NULL,
    "roundSeconds" INTEGER NOT NULL,
    "rounds" INTEGER,
    "round" INTEGER NOT NULL DEFAULT 0,
    "status" "SeasonStatus" NOT NULL DEFAULT 'open',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "seasonId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT,
    "withdrawal" "Withdrawal",
    "isWinner" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("seasonId","number")
);

-- CreateTable
CREATE TABLE "Pairing" (
    "seasonId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "leg" INTEGER NOT NULL DEFAULT 0,
    "first" INTEGER NOT NULL,
    "second" INTEGER,
    "matchId" TEXT,
    "result" "PairingResult",
    "forfeited" INTEGER[] DEFAULT ARRAY[]::INTEGER[],

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("seasonId","round","slot","leg")
);

-- CreateTable
CREATE TABLE "SeasonDeal" (
    "seasonId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "challengeCode" TEXT NOT NULL,
    "closesAt" TIMESTAMPTZ(3) NOT NULL,
    "places" JSONB,

    CONSTRAINT "SeasonDeal_pkey" PRIMARY KEY ("seasonId","round")
);

-- CreateIndex
CREATE UNIQUE INDEX "Club_inviteCode_key" ON "Club"("inviteCode");

-- CreateIndex
CREATE INDEX "ClubMember_userId_idx" ON "ClubMember"("userId");

-- CreateIndex
CREATE INDEX "ClubTable_clubId_idx" ON "ClubTable"("clubId");

-- CreateIndex
CREATE INDEX "Season_status_idx" ON "Season"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Season_clubId_number_key" ON "Season"("clubId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_userId_seasonId_key" ON "Entrant"("userId", "seasonId");

-- CreateIndex
CREATE UNIQUE INDEX "Pairing_matchId_key" ON "Pairing"("matchId");

-- CreateIndex
CREATE UNIQUE INDEX "SeasonDeal_challengeCode_key" ON "SeasonDeal"("challengeCode");

-- AddForeignKey
ALTER TABLE "ClubMember" ADD CONSTRAINT "ClubMember_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClubMember" ADD CONSTRAINT "ClubMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClubTable" ADD CONSTRAINT "ClubTable_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClubTable" ADD CONSTRAINT "ClubTable_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeasonDeal" ADD CONSTRAINT "SeasonDeal_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;
