import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditLog } from "@/components/admin/audit-log";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("site-admin:audit.pageTitle") };
}

async function AdminAuditLogPage(): Promise<ReactNode> {
  const t = await getWords();
  return <AuditLog title={t("site-admin:audit.title")} />;
}

export default withWords("admin/audit/page", AdminAuditLogPage);
