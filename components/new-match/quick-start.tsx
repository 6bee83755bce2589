"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { exchangeTicket } from "../account/enter";
import { api } from "../api/client";
import { newSalt } from "../lobby/salt";
import { Button } from "../ui/button";
import { goTo } from "../ui/go-to";
import { ErrorNotice } from "../ui/notice";

type NewMatch = Parameters<typeof api.match.create.mutate>[0];

async function start(match: NewMatch): Promise<never> {
  if (!(await api.account.me.query())) await exchangeTicket(await api.account.enterAsGuest.mutate({}));
  return goTo(`/m/${(await api.match.create.mutate({ ...match, salt: newSalt() })).id}`);
}

/** Starts a match in one press, as a guest if nobody is signed in. */
export function QuickStart({ label, match }: { label: string; match: NewMatch }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: start });
  return (
    <>
      <Button look="primary" busy={isPending} onClick={() => mutate(match)}>
        {!isPending && <Play aria-hidden />} {label}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
