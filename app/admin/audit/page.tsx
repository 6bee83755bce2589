import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditLog } from "@/components/admin/audit-log";

export const metadata: Metadata = { title: "Audit log · Admin" };

export default function AdminAuditLogPage(): ReactNode {
  return <AuditLog title="Audit log" />;
}
