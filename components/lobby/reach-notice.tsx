import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { Notice } from "../ui/notice";

const TAGS = {
  b: (text: ReactNode): ReactNode => <strong>{text}</strong>,
  code: (text: ReactNode): ReactNode => <code>{text}</code>,
};

/** Says what would keep an email or a link from reaching a friend. */
export function ReachNotice({ isLinkOnly = false }: { isLinkOnly?: boolean }): ReactNode {
  const t = useWords();
  const { data: reach } = useQuery(useTRPC().mail.reach.queryOptions());
  const warnsOfMail = reach?.mailStaysLocal && !isLinkOnly;
  if (!reach || !(warnsOfMail || reach.linksStayLocal)) return null;
  return (
    <Notice tone="warn">
      {warnsOfMail && <p className="text-sm">{t.rich("lobby:reach.mail", TAGS)}</p>}
      {reach.linksStayLocal && (
        <p className="text-sm">{t.rich("lobby:reach.links", { ...TAGS, host: new URL(reach.url).hostname })}</p>
      )}
    </Notice>
  );
}
