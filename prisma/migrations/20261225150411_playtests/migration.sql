-- CreateTable
CREATE TABLE "Playtest" (
    "rulesetId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "code" TEXT,
    "challengeId" TEXT,

    CONSTRAINT "Playtest_pkey" PRIMARY KEY ("rulesetId")
);

-- CreateTable
CREATE TABLE "Feedback" (
    "id" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "fun" INTEGER,
    "clarity" INTEGER,
    "length" INTEGER,
    "comment" TEXT NOT NULL DEFAULT '',
    "isNew" BOOLEAN NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Feedback_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlaytestFacts" (
    "matchId" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "seats" INTEGER NOT NULL,
    "hasBots" BOOLEAN NOT NULL,
    "facts" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PlaytestFacts_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Playtest_code_key" ON "Playtest"("code");

-- CreateIndex
CREATE UNIQUE INDEX "Playtest_challengeId_key" ON "Playtest"("challengeId");

-- CreateIndex
CREATE INDEX "Playtest_variantId_idx" ON "Playtest"("variantId");

-- CreateIndex
CREATE INDEX "Feedback_rulesetId_updatedAt_id_idx" ON "Feedback"("rulesetId", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Feedback_variantId_isNew_idx" ON "Feedback"("variantId", "isNew");

-- CreateIndex
CREATE INDEX "Feedback_userId_idx" ON "Feedback"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Feedback_matchId_userId_key" ON "Feedback"("matchId", "userId");

-- CreateIndex
CREATE INDEX "PlaytestFacts_rulesetId_seats_createdAt_idx" ON "PlaytestFacts"("rulesetId", "seats", "createdAt");

-- CreateIndex
CREATE INDEX "PlaytestFacts_variantId_idx" ON "PlaytestFacts"("variantId");

-- AddForeignKey
ALTER TABLE "Playtest" ADD CONSTRAINT "Playtest_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Playtest" ADD CONSTRAINT "Playtest_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Playtest" ADD CONSTRAINT "Playtest_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlaytestFacts" ADD CONSTRAINT "PlaytestFacts_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlaytestFacts" ADD CONSTRAINT "PlaytestFacts_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlaytestFacts" ADD CONSTRAINT "PlaytestFacts_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;
