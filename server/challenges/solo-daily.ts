import { games } from "@/games";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { MatchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { type DailyStatus, listTodaysDailies, playDaily } from "./daily";

// `match.daily` and `match.playDaily` name no game. They mean the first that can be played alone.

const soloGame = games.find((game) => game.rulesets.some(({ rules }) => game.seatRange(rules).min === 1));

export async function describeSoloDaily(site: Site, caller: Caller | null): Promise<DailyStatus> {
  const { day, games } = await listTodaysDailies(site, caller);
  return { day, game: "", attempt: null, ...games.find(({ game }) => game === soloGame?.id) };
}

export function playSoloDaily(site: Site, caller: Caller, waitsForStart = false): Promise<MatchView> {
  if (!soloGame) throw new Refusal("NOT_FOUND", message("challenge-api:noSoloGame"));
  return playDaily(site, caller, { game: soloGame.id, waitsForStart });
}
