"use client";

import type { ComponentProps, ReactNode } from "react";
import { exchangeTicket } from "../account/session";
import { api } from "../api/client";
import { newSalt } from "../lobby/salt";
import { ActionButton } from "../ui/action-button";
import { goTo } from "../ui/go-to";
import { useIsHydrated } from "../ui/use-is-hydrated";

type NewMatch = Parameters<typeof api.match.create.mutate>[0];
type ButtonProps = Omit<ComponentProps<typeof ActionButton>, "action">;

export async function enterIfNeeded(): Promise<void> {
  if (!(await api.account.me.query())) await exchangeTicket(await api.account.enterAsGuest.mutate({}));
}

/** Starts a match in one tap, as a guest if nobody is signed in. */
export function QuickStart({ match, ...button }: ButtonProps & { match: NewMatch }): ReactNode {
  async function start(): Promise<never> {
    await enterIfNeeded();
    return goTo(`/m/${(await api.match.create.mutate({ ...match, salt: newSalt(), waitsForStart: true })).id}`);
  }
  return <ActionButton look="primary" disabled={!useIsHydrated()} {...button} action={start} />;
}

/** Goes to a page that needs a sign-in, as a guest if need be. */
export function GoAsGuest({ to, ...button }: ButtonProps & { to: string }): ReactNode {
  return <ActionButton {...button} action={() => enterIfNeeded().then(() => goTo(to, "replace"))} />;
}
