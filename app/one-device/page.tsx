import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gameUis } from "@/components/games";
import { SetUpForm } from "@/components/one-device/set-up-form";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("one-device:title") });

async function OneDevicePage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { game: asked } = await readQuery(props);
  const game = gameUis.find(({ id }) => id === asked)?.id;
  const { ruleset, account } = await api();
  // While registration is closed, a visitor cannot become a guest.
  if (!(await account.registration()).isOpen) await requireAccount(game ? `/one-device?game=${game}` : "/one-device");
  const rulesets = (await Promise.all(gameUis.map(({ id }) => ruleset.list({ game: id })))).flat();
  const initial = rulesets.find((offered) => !game || offered.game === game) ?? notFound();
  return (
    <section className="card mx-auto mt-2 max-w-xl space-y-4 sm:mt-8">
      <div className="space-y-1">
        <h1 className="text-2xl sm:text-3xl">{t("one-device:title")}</h1>
        <p className="text-muted">{t("one-device:intro")}</p>
      </div>
      <SetUpForm rulesets={rulesets} initial={initial} />
    </section>
  );
}

export default withWords("one-device/page", OneDevicePage);
