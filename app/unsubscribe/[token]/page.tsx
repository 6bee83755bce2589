import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MatchMailSwitch } from "@/components/account/match-mail-switch";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export const metadata: Metadata = { title: "Emails about matches" };

async function UnsubscribePage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params;
  const subscription = await lookUp((api) => api.mail.subscription({ token }));
  if (!subscription.found) return <DeadEnd title="This link does not work" reason={subscription.reason} />;
  return (
    <Panel title="Emails about matches">
      <MatchMailSwitch token={token} email={subscription.value.email} initial={subscription.value.wanted} />
    </Panel>
  );
}

export default withWords("unsubscribe/[token]/page", UnsubscribePage);
