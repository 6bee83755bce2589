-- CreateTable
CREATE TABLE "Achievement" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "matchId" TEXT,
    "earnedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Achievement_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "UncountedMatch" (
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "UncountedMatch_pkey" PRIMARY KEY ("matchId","userId")
);

-- CreateIndex
CREATE INDEX "Achievement_matchId_idx" ON "Achievement"("matchId");

-- CreateIndex
CREATE INDEX "UncountedMatch_userId_dueAt_idx" ON "UncountedMatch"("userId", "dueAt");

-- AddForeignKey
ALTER TABLE "Achievement" ADD CONSTRAINT "Achievement_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Achievement" ADD CONSTRAINT "Achievement_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UncountedMatch" ADD CONSTRAINT "UncountedMatch_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UncountedMatch" ADD CONSTRAINT "UncountedMatch_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Matches that have already finished count too.
INSERT INTO "UncountedMatch" ("userId", "matchId", "dueAt")
SELECT s."userId", s."matchId", GREATEST(s."listedAt", (m.policy ->> 'opensAt')::timestamptz)
FROM "Seat" s JOIN "Match" m ON m.id = s."matchId"
WHERE s."userId" IS NOT NULL AND s.status = 'finished' AND m.recall <> 'open';
