import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditLog } from "@/components/admin/audit-log";
import { withWords } from "@/components/words/page-words";

export const metadata: Metadata = { title: "Audit log · Admin" };

function AdminAuditLogPage(): ReactNode {
  return <AuditLog title="Audit log" />;
}

export default withWords("admin/audit/page", AdminAuditLogPage);
