import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { RunPage } from "@/components/lab/run-page";
import { withNext } from "@/components/shell/with-next";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { findGame } from "@/games";
import { currentAccount, lookUp } from "@/server/pages/api";

interface RunProps {
  readonly params: Promise<{ id: string }>;
}

const findRun = cache((id: string) => lookUp((api) => api.lab.get({ id })));

export async function generateMetadata({ params }: RunProps): Promise<Metadata> {
  const run = await findRun((await params).id);
  return { title: run.found ? run.value.title : (await getWords())("lab-page:cannotOpen"), robots: { index: false } };
}

async function LabRunPage({ params }: RunProps): Promise<ReactNode> {
  const { id } = await params;
  const run = await findRun(id);
  if (run.found) return <RunPage key={id} initial={run.value} gameTitle={findGame(run.value.game)?.title ?? ""} />;
  const t = await getWords();
  const wayOn = (await currentAccount())
    ? { href: "/lab", label: t("lab-page:runs.all") }
    : { href: withNext("/sign-in", `/lab/${id}`), label: t("lab-page:signIn") };
  return <DeadEnd title={t("lab-page:cannotOpen")} reason={run.reason} wayOn={wayOn} />;
}

export default withWords("lab/[id]/page", LabRunPage);
