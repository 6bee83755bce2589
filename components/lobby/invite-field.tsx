"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AS_TYPED } from "../account/fields";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { TextArea } from "../ui/field";
import { Notice } from "../ui/notice";

function ReachNotice(): ReactNode {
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

export function InviteField({ required = false, initial = "" }: { required?: boolean; initial?: string }): ReactNode {
  const [list, setList] = useState(initial);
  const { data: recent = [] } = useQuery({
    queryKey: ["recentOpponents"],
    queryFn: () => api.people.recentOpponents.query(),
  });
  const suggested = recent.filter((name) => !list.toLowerCase().includes(name.toLowerCase()));
  return (
    <>
      <TextArea
        label="Invite by name or email"
        name="invite"
        required={required}
        value={list}
        onChange={({ target }) => setList(target.value)}
        placeholder="Ann, bob@example.com"
        hint={`Each of them gets an email and a held seat.${required ? "" : " Or leave this empty, and share a link."}`}
        {...AS_TYPED}
      />
      {suggested.length > 0 && (
        <fieldset aria-label="Recent opponents" className="flex flex-wrap gap-2">
          {suggested.map((name) => (
            <Button key={name} onClick={() => setList(list.trim() ? `${list}, ${name}` : name)}>
              <Plus aria-hidden /> {name}
            </Button>
          ))}
        </fieldset>
      )}
      <ReachNotice />
    </>
  );
}
