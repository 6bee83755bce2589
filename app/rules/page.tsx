import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GameCards } from "@/components/home/game-cards";
import { ButtonLink } from "@/components/ui/button";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, currentAccount } from "@/server/pages/api";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("rules:index") };
}

async function RulesIndexPage(): Promise<ReactNode> {
  const t = await getWords();
  const { isOpen } = await (await api()).account.registration();
  const { obstacle } = await (await api()).variant.standing();
  return (
    <div className="space-y-4 pt-2">
      <h1 className="text-center text-3xl sm:text-4xl">{t("rules:index")}</h1>
      <GameCards signedIn={(await currentAccount()) !== null} canSignUp={isOpen} />
      {obstacle !== "closed" && (
        <p className="text-center">
          <ButtonLink look="quiet" prefetch={false} href="/workshop">
            {t("workshop:make")}
          </ButtonLink>
        </p>
      )}
    </div>
  );
}

export default withWords("rules/page", RulesIndexPage);
