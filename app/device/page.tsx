import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RequestTransfer } from "@/components/sign-in/request-transfer";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { readQuery, type SearchProps } from "../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("sign-in:device.title") };
}

async function DevicePage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { code = "", next } = await readQuery(props);
  return (
    <Panel title={t("sign-in:device.title")}>
      <RequestTransfer scanned={code} next={safeDestination(next)} />
    </Panel>
  );
}

export default withWords("device/page", DevicePage);
