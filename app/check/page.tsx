import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecordChecker } from "@/components/history/record-checker";
import { Panel } from "@/components/ui/panel";

export const metadata: Metadata = { title: "Check a record" };

export default function CheckPage(): ReactNode {
  return (
    <Panel title="Check a record">
      <RecordChecker />
    </Panel>
  );
}
