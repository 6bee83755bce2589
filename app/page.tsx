import type { ReactNode } from "react";
import { Dashboard } from "@/components/home/dashboard";
import { PAGE_SIZE, SHELVES } from "@/components/home/shelves";
import { Welcome } from "@/components/home/welcome";
import { withWords } from "@/components/words/page-words";
import { api, currentAccount } from "@/server/pages/api";

async function HomePage(): Promise<ReactNode> {
  const account = await currentAccount();
  const { match } = await api();
  const daily = await match.daily();
  if (!account) return <Welcome daily={daily} />;
  const shelves = await Promise.all(
    SHELVES.map(async (shelf) => ({ shelf, firstPage: await match.list({ ...shelf.query, limit: PAGE_SIZE }) })),
  );
  return <Dashboard account={account} shelves={shelves} daily={daily} bests={await match.bests()} />;
}

export default withWords("page", HomePage);
