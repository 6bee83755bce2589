import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { Notice } from "../ui/notice";

/** Says what would keep an email or a link from reaching a friend. */
export function ReachNotice(): ReactNode {
  const { data: reach } = useQuery({ queryKey: ["reach"], queryFn: () => api.mail.reach.query(), staleTime: Infinity });
  if (!reach?.mailStaysLocal && !reach?.linksStayLocal) return null;
  return (
    <Notice tone="warn">
      {reach.mailStaysLocal && (
        <p className="text-sm">
          <strong>Emails do not leave this computer.</strong> They go to the site's mailbox folder, and their links
          appear in its terminal. Pass a link on yourself, or set <code>SMTP_URL</code> to send real email.
        </p>
      )}
      {reach.linksStayLocal && (
        <p className="text-sm">
          <strong>Links say {new URL(reach.url).hostname}</strong>, so they open only on this computer: try one in a
          private window. For friends elsewhere, set <code>APP_URL</code> and <code>HOST</code> to an address that they
          can reach.
        </p>
      )}
    </Notice>
  );
}
