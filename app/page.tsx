import type { ReactNode } from "react";
import { Dashboard } from "@/components/home/dashboard";
import { SHELVES, shelfQuery } from "@/components/home/shelves";
import { Welcome } from "@/components/home/welcome";
import { withWords } from "@/components/words/page-words";
import { api, currentAccount } from "@/server/pages/api";

async function HomePage(): Promise<ReactNode> {
  const account = await currentAccount();
  const { match, progress, mail, account: accounts, daily: dailies } = await api();
  const daily = await dailies.today();
  const sendsMail = !(await mail.reach()).mailStaysLocal;
  if (!account)
    return <Welcome daily={daily} canSignUp={(await accounts.registration()).isOpen} sendsMail={sendsMail} />;
  const shelves = await Promise.all(
    SHELVES.map(async (shelf) => ({ shelf, firstPage: await match.list(shelfQuery(shelf)) })),
  );
  const clubs = await (await api()).club.list();
  return (
    <Dashboard
      account={account}
      clubs={clubs}
      sendsMail={sendsMail}
      shelves={shelves}
      daily={daily}
      nextStep={await progress.nextStep()}
      bests={await match.bests()}
    />
  );
}

export default withWords("page", HomePage);
