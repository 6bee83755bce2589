import type { ReactNode } from "react";
import { SiteOverview } from "@/components/admin/site-overview";

export default function AdminSiteOverviewPage(): ReactNode {
  return <SiteOverview />;
}
