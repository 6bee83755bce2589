import type { Metadata } from "next";
import type { ReactNode } from "react";
import { VariantList, WorkshopSwitch } from "@/components/admin/variant-list";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";

export const generateMetadata = async (): Promise<Metadata> => ({
  title: (await getWords())("workshop:admin.pageTitle"),
});

function VariantsPage(): ReactNode {
  return (
    <>
      <WorkshopSwitch />
      <VariantList />
    </>
  );
}

export default withWords("admin/variants/page", VariantsPage);
