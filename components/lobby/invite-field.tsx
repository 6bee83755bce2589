"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AS_TYPED } from "../account/fields";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { TextArea } from "../ui/field";
import { ReachNotice } from "./reach-notice";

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
