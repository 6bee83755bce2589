import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdminTabs } from "@/components/admin/admin-tabs";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { requireAdmin } from "@/server/pages/api";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("site-admin:title") };
}

async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getWords();
  await requireAdmin("/admin");
  return (
    <Page title={t("site-admin:heading")}>
      <AdminTabs />
      {children}
    </Page>
  );
}

export default withWords("admin/layout", AdminLayout);
