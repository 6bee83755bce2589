import type { ReactNode } from "react";
import { AuditLog } from "@/components/admin/audit-log";

export default function AdminAuditLogPage(): ReactNode {
  return <AuditLog title="Audit log" />;
}
