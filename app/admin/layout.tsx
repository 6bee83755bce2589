import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdminTabs } from "@/components/admin/admin-tabs";
import { Page } from "@/components/ui/section";
import { withWords } from "@/components/words/page-words";
import { requireAdmin } from "@/server/pages/api";

export const metadata: Metadata = { title: "Admin" };

async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireAdmin("/admin");
  return (
    <Page title="Running the site">
      <AdminTabs />
      {children}
    </Page>
  );
}

export default withWords("admin/layout", AdminLayout);
