-- AlterEnum
ALTER TYPE "LinkPurpose" ADD VALUE 'carriedTicket';
ALTER TYPE "LinkPurpose" ADD VALUE 'proof';

-- AlterTable
ALTER TABLE "Link" ADD COLUMN     "codeGuesses" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "codeHash" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "provedAt" TIMESTAMPTZ(3);

-- Until now, every sign-in began with a password or an emailed link.
UPDATE "Session" SET "provedAt" = "createdAt";

-- CreateTable
CREATE TABLE "SignInTransfer" (
    "sessionId" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "requestHash" TEXT,
    "device" TEXT,
    "checkNumber" INTEGER,
    "isApproved" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInTransfer_pkey" PRIMARY KEY ("sessionId")
);

-- CreateTable
CREATE TABLE "Account" (
    "provider" TEXT NOT NULL,
    "providerAccountId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("provider","providerAccountId")
);

-- CreateIndex
CREATE UNIQUE INDEX "SignInTransfer_codeHash_key" ON "SignInTransfer"("codeHash");

-- CreateIndex
CREATE UNIQUE INDEX "SignInTransfer_requestHash_key" ON "SignInTransfer"("requestHash");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- AddForeignKey
ALTER TABLE "SignInTransfer" ADD CONSTRAINT "SignInTransfer_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
