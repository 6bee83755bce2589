import type { ReactNode } from "react";
import { SiteOverview } from "@/components/admin/site-overview";
import { withWords } from "@/components/words/page-words";

function AdminSiteOverviewPage(): ReactNode {
  return <SiteOverview />;
}

export default withWords("admin/page", AdminSiteOverviewPage);
