import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecordChecker } from "@/components/history/record-checker";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("history:check.title") };
}

async function CheckPage(): Promise<ReactNode> {
  const t = await getWords();
  return (
    <Panel title={t("history:check.title")}>
      <RecordChecker />
    </Panel>
  );
}

export default withWords("check/page", CheckPage);
