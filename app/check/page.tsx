import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecordChecker } from "@/components/history/record-checker";
import { Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";

export const metadata: Metadata = { title: "Check a record" };

function CheckPage(): ReactNode {
  return (
    <Panel title="Check a record">
      <RecordChecker />
    </Panel>
  );
}

export default withWords("check/page", CheckPage);
