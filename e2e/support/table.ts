import { expect, type Page } from "@playwright/test";
import type { Player } from "./fixtures";

/** At the end of a match, its result takes the prompt's place. */
export const prompt = (page: Page) => page.getByRole("region", { name: /^(What to do|Result)$/ });

/** Starts a match, and returns its players in seat order. */
export async function startMatch([host, ...guests]: Player[], options = {}) {
  const seats = guests.length + 1;
  const { id, inviteCode } = await host.api.match.create.mutate({ game: "platypus", seats, ...options });
  for (const { api } of guests) await api.match.join.mutate({ inviteCode: inviteCode ?? "" });
  const players: Player[] = [];
  for (const player of [host, ...guests]) players[(await player.api.match.get.query({ id })).you ?? -1] = player;
  return { id, players };
}

export const untilFollowing = (page: Page) => expect(page.locator("[data-following=true]")).toBeAttached();

/** Goes to a match and waits until the page follows it. */
export async function openMatch(page: Page, address: string) {
  await page.goto(address.includes("/") ? address : `/m/${address}`);
  await untilFollowing(page);
}

/** A headless browser shows every tab, so this tells the page what a real one would. */
export async function setHidden(page: Page, hidden: boolean) {
  await page.evaluate(
    (value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    hidden ? "hidden" : "visible",
  );
}
