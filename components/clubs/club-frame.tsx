import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubView } from "@/server/api/types";
import { KeepFresh } from "../api/keep-fresh";
import { Page } from "../ui/section";
import { Tabs } from "../ui/tabs";

export function ClubFrame({
  club,
  tab,
  children,
}: {
  club: ClubView;
  tab: "play" | "members";
  children: ReactNode;
}): ReactNode {
  const t = useWords();
  const tabs = [
    { href: `/clubs/${club.id}`, label: t("clubs:tabs.play"), isCurrent: tab === "play" },
    {
      href: `/clubs/${club.id}/members`,
      label: t("clubs:tabs.members", { count: club.members.length }),
      isCurrent: tab === "members",
    },
  ];
  return (
    <Page title={club.name} aside={<Tabs label={t("clubs:tabs.label")} tabs={tabs} />}>
      <KeepFresh />
      {children}
    </Page>
  );
}
