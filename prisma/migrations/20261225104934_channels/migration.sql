-- CreateEnum
CREATE TYPE "EndpointFormat" AS ENUM ('push', 'discord', 'slack', 'ntfy', 'json');

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "hasChannel" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "hasEndpoints" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Endpoint" (
    "id" TEXT NOT NULL,
    "format" "EndpointFormat" NOT NULL,
    "url" TEXT NOT NULL,
    "urlHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "sessionId" TEXT,
    "audience" TEXT,
    "secret" TEXT,
    "publicKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastTriedAt" TIMESTAMPTZ(3),
    "lastOutcome" TEXT,
    "lastStatus" INTEGER,
    "pausedUntil" TIMESTAMPTZ(3),
    "goneAt" TIMESTAMPTZ(3),

    CONSTRAINT "Endpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PostedEvent" (
    "urlHash" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "jobId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PostedEvent_pkey" PRIMARY KEY ("urlHash","event")
);

-- CreateTable
CREATE TABLE "PushKeys" (
    "id" INTEGER NOT NULL,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT NOT NULL,

    CONSTRAINT "PushKeys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Presence" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Endpoint_audience_key" ON "Endpoint"("audience");

-- CreateIndex
CREATE INDEX "Endpoint_userId_idx" ON "Endpoint"("userId");

-- CreateIndex
CREATE INDEX "Endpoint_sessionId_idx" ON "Endpoint"("sessionId");

-- CreateIndex
CREATE INDEX "Endpoint_urlHash_idx" ON "Endpoint"("urlHash");

-- CreateIndex
CREATE INDEX "Presence_userId_idx" ON "Presence"("userId");

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;
