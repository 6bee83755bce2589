import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { WorkshopHome } from "@/components/workshop/workshop-home";
import { api, currentAccount, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("workshop:title") });

async function WorkshopPage(props: SearchProps): Promise<ReactNode> {
  const { cursor } = await readQuery(props);
  const listed = await lookUp(({ variant }) => variant.listed({ cursor }));
  if (!listed.found) redirect("/workshop");
  const { variant } = await api();
  const { obstacle, quotas } = await variant.standing();
  const mine = (await currentAccount()) && !cursor ? await variant.mine() : [];
  return <WorkshopHome isClosed={obstacle === "closed"} mine={mine} quota={quotas.variants} listed={listed.value} />;
}

export default withWords("workshop/page", WorkshopPage);
