import { notFound } from "next/navigation";
import { findGame } from "@/games";
import type { Game } from "@/games/engine/game";

export interface TokenProps {
  readonly params: Promise<{ token: string }>;
}

export interface SearchProps {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export interface GameProps {
  readonly params: Promise<{ game: string }>;
}

/** The query's single values, less those that a form sent empty. */
export async function readQuery({ searchParams }: SearchProps): Promise<Partial<Record<string, string>>> {
  return Object.fromEntries(
    Object.entries(await searchParams).flatMap(([key, value]) =>
      typeof value === "string" && value.trim() !== "" ? [[key, value]] : [],
    ),
  );
}

export const readGame = async ({ params }: GameProps): Promise<Game> =>
  findGame((await params).game.toLowerCase()) ?? notFound();
