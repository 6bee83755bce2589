import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProgressPage } from "@/components/progress/progress-page";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { requireAccount } from "@/server/pages/api";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("progress:title") };
}

async function OwnProgressPage(): Promise<ReactNode> {
  await requireAccount("/progress");
  return <ProgressPage />;
}

export default withWords("progress/page", OwnProgressPage);
