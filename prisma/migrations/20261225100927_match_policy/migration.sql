-- CreateEnum
CREATE TYPE "MatchOrigin" AS ENUM ('casual', 'daily', 'challenge', 'season', 'playtest', 'oneDevice');

-- CreateEnum
CREATE TYPE "CancelCause" AS ENUM ('host', 'expired', 'noShow', 'admin');

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "cancelCause" "CancelCause",
ADD COLUMN     "downtimeMs" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "lastEntryAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "origin" "MatchOrigin",
ADD COLUMN     "policy" JSONB,
ADD COLUMN     "stoppedMs" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "SiteState" ADD COLUMN     "downtimeMs" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Existing matches get the policy that their seats, pace, day and ruleset used to imply.
UPDATE "Match" m SET
  origin = (CASE
    WHEN m."dailyOn" IS NOT NULL THEN 'daily'
    WHEN r.status = 'unlisted' AND r.name LIKE '% (draft)' THEN 'playtest'
    ELSE 'casual' END)::"MatchOrigin",
  policy = jsonb_build_object(
    'isSolo', m."seatCount" = 1,
    'mayBeRated', m."seatCount" > 1 AND m.recall <> 'open' AND r.status <> 'unlisted',
    'audience', CASE WHEN m."dailyOn" IS NOT NULL THEN 'players' WHEN m."isPublic" THEN 'public' ELSE 'private' END,
    'opensAt', to_char(m."dailyOn"::date + 1, 'YYYY-MM-DD') || 'T00:00:00.000Z',
    'closesAt', to_char(m."dailyOn"::date + 1, 'YYYY-MM-DD') || 'T00:00:00.000Z',
    'hasChat', m."seatCount" > 1,
    'deadlines', CASE WHEN m."seatCount" = 1 THEN 'idle' WHEN m."turnSeconds" < 3600 THEN 'live' ELSE 'correspondence' END,
    'sendsNotices', m."seatCount" > 1,
    'noShow', CASE WHEN m."seatCount" = 1 THEN 'forfeit' ELSE 'cancel' END),
  "lastEntryAt" = coalesce((SELECT at FROM "LogEntry" WHERE "matchId" = m.id ORDER BY revision DESC LIMIT 1), 0)
FROM "Ruleset" r WHERE r.id = m."rulesetId";

-- A running match is not rated if one of its players has left it before their first move.
UPDATE "Match" m SET "isRated" = false
WHERE m.status = 'playing' AND m."isRated" AND m.departures <> '[]' AND EXISTS (
  SELECT FROM "LogEntry" departure
  WHERE departure."matchId" = m.id AND departure.move->>'type' IN ('resign', 'timeout') AND NOT EXISTS (
    SELECT FROM "LogEntry" earlier
    WHERE earlier."matchId" = m.id AND earlier.seat = departure.seat AND earlier.version IS NOT NULL
      AND earlier.revision < departure.revision));

ALTER TABLE "Match" ALTER COLUMN "origin" SET NOT NULL, ALTER COLUMN "policy" SET NOT NULL;
