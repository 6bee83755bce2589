-- CreateEnum
CREATE TYPE "ChallengeAudience" AS ENUM ('anybody', 'confirmed', 'unconfirmed', 'club');

-- CreateEnum
CREATE TYPE "AttemptStatus" AS ENUM ('playing', 'finished', 'resigned', 'unfinished', 'cancelled');

-- AlterEnum
ALTER TYPE "CancelCause" ADD VALUE 'secondAttempt';

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "bot" TEXT,
    "admits" "ChallengeAudience" NOT NULL,
    "clubId" TEXT,
    "creatorId" TEXT,
    "dailyOn" TEXT,
    "dailyBoard" TEXT,
    "replayCode" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "closesAt" TIMESTAMPTZ(3) NOT NULL,
    "settledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "matchId" TEXT NOT NULL,
    "challengeId" TEXT NOT NULL,
    "userId" TEXT,
    "status" "AttemptStatus" NOT NULL,
    "score" DOUBLE PRECISION,
    "botPoints" DOUBLE PRECISION,
    "levels" INTEGER,
    "isForfeit" BOOLEAN NOT NULL DEFAULT false,
    "listedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE INDEX "Challenge_creatorId_closesAt_idx" ON "Challenge"("creatorId", "closesAt");

-- CreateIndex
CREATE INDEX "Challenge_clubId_closesAt_idx" ON "Challenge"("clubId", "closesAt");

-- CreateIndex
CREATE UNIQUE INDEX "Challenge_dailyOn_game_dailyBoard_key" ON "Challenge"("dailyOn", "game", "dailyBoard");

-- CreateIndex
CREATE INDEX "Attempt_challengeId_isForfeit_score_idx" ON "Attempt"("challengeId", "isForfeit", "score");

-- CreateIndex
CREATE INDEX "Attempt_userId_listedAt_idx" ON "Attempt"("userId", "listedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_challengeId_userId_key" ON "Attempt"("challengeId", "userId");

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Each stored daily becomes the ranked challenge of its day, and each of its runs an attempt.
INSERT INTO "Challenge" (id, game, "rulesetId", seed, admits, "dailyOn", "dailyBoard", "createdAt", "closesAt")
SELECT 'daily-' || d.day, r.game, d."rulesetId", d.seed, 'confirmed', d.day, 'ranked',
  d.day::timestamp AT TIME ZONE 'UTC', (d.day::date + 1)::timestamp AT TIME ZONE 'UTC'
FROM "Daily" d JOIN "Ruleset" r ON r.id = d."rulesetId";

INSERT INTO "Attempt" ("matchId", "challengeId", "userId", status, score, "listedAt")
SELECT m.id, c.id, s."userId",
  (CASE
    WHEN m.status = 'cancelled' THEN 'cancelled'
    WHEN m.status <> 'finished' THEN 'playing'
    WHEN m.departures->0->>'cause' = 'resign' THEN 'resigned'
    WHEN m.departures->0->>'cause' = 'timeout' THEN 'unfinished'
    ELSE 'finished' END)::"AttemptStatus",
  s."soloScore", s."listedAt"
FROM "Match" m JOIN "Seat" s ON s."matchId" = m.id JOIN "Challenge" c ON c."dailyOn" = m."dailyOn";

-- DropTable
DROP TABLE "Daily";
