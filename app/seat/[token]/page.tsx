import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { ClaimSeat } from "@/components/seats/claim-seat";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("seats:claim.pageTitle") };
}

async function SeatPage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token: code } = await params;
  const offer = await lookUp((api) => api.seat.offer({ code }));
  if (!offer.found) return <DeadEnd title={t("seats:claim.deadTitle")} reason={offer.reason} />;
  const { matchId, isYours, obstacle, host, guestName, game } = offer.value;
  if (isYours) redirect(`/m/${matchId}`);
  if (obstacle) return <DeadEnd title={t("seats:claim.refusedTitle")} reason={obstacle} />;
  const { isOpen } = await (await api()).account.registration();
  return (
    <Panel title={t("seats:claim.pageTitle")}>
      <p>{t("seats:claim.intro", { host, name: guestName, game: gameUi(game).title })}</p>
      <ClaimSeat code={code} offer={offer.value} canSignUp={isOpen} />
    </Panel>
  );
}

export default withWords("seat/[token]/page", SeatPage);
