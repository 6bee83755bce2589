-- AlterEnum
ALTER TYPE "CancelCause" ADD VALUE 'abandoned';

-- AlterEnum
ALTER TYPE "MatchOrigin" ADD VALUE 'practice';

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "holder" INTEGER;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "hasOpenRecall" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "levelReached" INTEGER,
ADD COLUMN     "localName" TEXT;

-- A running match of one person against bots loses its deadline. The scheduler works out its next look at the old one.
UPDATE "Match" m SET policy = m.policy || '{"deadlines": "none"}', "deadlineAt" = NULL
WHERE m.status = 'playing' AND m.policy->>'noShow' = 'cancel'
  AND (SELECT count(*) FROM "Seat" WHERE "matchId" = m.id AND bot IS NULL) = 1;

-- The levels that earlier solo runs reached are open for practice.
UPDATE "Seat" s SET "levelReached" = (m.state->>'level')::int
FROM "Match" m
WHERE m.id = s."matchId" AND m.status = 'finished' AND m."seatCount" = 1 AND m.state->>'level' ~ '^[0-9]{1,2}$';
