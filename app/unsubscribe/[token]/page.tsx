import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UnsubscribeSwitch } from "@/components/account/match-mail-switch";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("mail:unsubscribe.title") };
}

async function UnsubscribePage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await params;
  const subscription = await lookUp((api) => api.mail.subscription({ token }));
  if (!subscription.found) return <DeadEnd title={t("mail:unsubscribe.deadLink")} reason={subscription.reason} />;
  return (
    <Panel title={t("mail:unsubscribe.title")}>
      <UnsubscribeSwitch token={token} {...subscription.value} />
    </Panel>
  );
}

export default withWords("unsubscribe/[token]/page", UnsubscribePage);
