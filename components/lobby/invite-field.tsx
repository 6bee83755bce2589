"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { AS_TYPED } from "../account/fields";
import { useTRPC } from "../api/client";
import { Button } from "../ui/button";
import { TextArea } from "../ui/field";
import { useSendsMail } from "./mail-promise";
import { ReachNotice } from "./reach-notice";

export function InviteField({ required = false, initial = "" }: { required?: boolean; initial?: string }): ReactNode {
  const t = useWords();
  const [list, setList] = useState(initial);
  const { data: recent = [] } = useQuery(useTRPC().people.recentOpponents.queryOptions());
  const suggested = recent.filter((name) => !list.toLowerCase().includes(name.toLowerCase()));
  const sendsMail = useSendsMail() === true;
  return (
    <>
      <TextArea
        label={t("lobby:invite.label")}
        name="invite"
        required={required}
        value={list}
        onChange={({ target }) => setList(target.value)}
        placeholder={t("lobby:invite.placeholder")}
        hint={t("lobby:invite.hint", { sendsMail: String(sendsMail), required: String(required) })}
        {...AS_TYPED}
      />
      {suggested.length > 0 && (
        <fieldset aria-label={t("lobby:invite.recent")} className="flex flex-wrap gap-2">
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
