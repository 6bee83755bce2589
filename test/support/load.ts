import { setTimeout as sleep } from "node:timers/promises";
import { createTRPCClient, httpLink, TRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/types";
import type { ApiClient } from "./client";
import { chooseFrom } from "./matches";

export interface Account {
  readonly email: string;
  readonly token: string;
}

export interface PlayedMatch {
  readonly id: string;
  /** By seat. A bot's seat is empty. */
  readonly seats: readonly (Account | undefined)[];
  /** The moves that the site has acknowledged, by the version at which each was made. */
  readonly acknowledged: Map<number, object>;
  /** How often the turn has passed to each seat. */
  readonly turnsHanded: number[];
}

export interface Group {
  readonly accounts: readonly [Account, ...Account[]];
  readonly matches: PlayedMatch[];
  /** How many of its moves have been acknowledged. */
  moves: number;
}

export interface Play {
  pickInstance(): string;
  /** If given, a player does not begin a turn until this is true, as if they only came when called. */
  isCalled?(match: PlayedMatch, seat: number): boolean;
  /** Play then stops, at the start of a person's turn. */
  readonly signal: AbortSignal;
}

const PATIENCE_MS = 1500;
const PAUSE_MS = 80;
/** What a player may meet while something is wrong. Any other error fails the test. */
const PASSING = [undefined, "SERVICE_UNAVAILABLE", "CONFLICT"];

/** It gives up on a request soon, as a person would reload. */
export const impatientClient = (url: string, { token }: Account): ApiClient =>
  createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: `${url}/api/trpc`,
        headers: { authorization: `Bearer ${token}` },
        fetch: (address, options) => fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }),
      }),
    ],
  });

/** Keeps two people, or one and a bot, playing one match after another, with each request to any instance. */
export async function keepPlaying(group: Group, { pickInstance, isCalled, signal }: Play): Promise<void> {
  const [host, guest] = group.accounts;

  async function ask<Answer>(account: Account, call: (api: ApiClient["match"]) => Promise<Answer>): Promise<Answer> {
    for (;;) {
      try {
        return await call(impatientClient(pickInstance(), account).match);
      } catch (error) {
        if (!(error instanceof TRPCClientError) || !PASSING.includes(error.data?.code)) throw error;
        await sleep(PAUSE_MS);
      }
    }
  }

  async function begin(): Promise<PlayedMatch> {
    const bots = guest ? [] : (["novice"] as const);
    const { id, inviteCode } = await ask(host, (api) =>
      api.create.mutate({ game: "platypus", seats: 2, bots: [...bots] }),
    );
    if (guest) await ask(guest, (api) => api.join.mutate({ inviteCode: inviteCode ?? "" }));
    const { you } = await ask(host, (api) => api.get.query({ id }));
    return { id, seats: you === 0 ? [host, guest] : [guest, host], acknowledged: new Map(), turnsHanded: [0, 0] };
  }

  async function play(match: PlayedMatch): Promise<void> {
    const { id, seats, acknowledged, turnsHanded } = match;
    for (let mover = 0; ; await sleep(PAUSE_MS)) {
      const { turn, version } = await ask(host, (api) => api.get.query({ id }));
      if (turn === null) return;
      const isNewTurn = turn !== mover;
      if (isNewTurn) turnsHanded[turn] = (turnsHanded[turn] ?? 0) + 1;
      mover = turn;
      const account = seats[turn];
      if (!account) continue;
      while (isNewTurn && !signal.aborted && isCalled?.(match, turn) === false) await sleep(PAUSE_MS);
      if (isNewTurn && signal.aborted) return;
      const move = chooseFrom(await ask(account, (api) => api.legalMoves.query({ id })), version);
      // The same move is sent until it is acknowledged, which is safe because a repeat changes nothing.
      await ask(account, (api) => api.move.mutate({ id, version, move }));
      acknowledged.set(version, move as object);
      group.moves++;
    }
  }

  while (!signal.aborted) {
    const match = await begin();
    group.matches.push(match);
    await play(match);
  }
}
