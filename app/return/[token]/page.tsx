import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ReturnForm } from "@/components/seats/return-form";
import { withNext } from "@/components/shell/with-next";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { currentAccount, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps, type TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("guest-mail:return.pageTitle") };
}

async function ReturnPage(props: TokenProps & SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await props.params;
  const destination = safeDestination((await readQuery(props)).next);
  const offer = await lookUp((api) => api.guestMail.offer({ token }));
  // An old email still leads to its match for somebody who is signed in, as is a guest who has signed up since.
  if (offer.found ? offer.value.isYou : await currentAccount()) redirect(destination);
  if (!offer.found) {
    const wayOn = { href: withNext("/sign-in", destination), label: t("guest-mail:return.signIn") };
    return <DeadEnd title={t("guest-mail:return.deadTitle")} reason={offer.reason} wayOn={wayOn} />;
  }
  return (
    <Panel title={t("guest-mail:return.title")}>
      <ReturnForm token={token} name={offer.value.name} destination={destination} />
    </Panel>
  );
}

export default withWords("return/[token]/page", ReturnPage);
