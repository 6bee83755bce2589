import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { loadCurrentMatch } from "@/server/matches/clock/run-clock";
import { changeAsPlayer } from "@/server/matches/play/change-as-player";
import { reloadMatch, type StoredMatch } from "@/server/matches/store/stored-match";
import { isOpened } from "@/server/matches/views/recall";
import type { MatchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newToken } from "@/server/platform/tokens";
import { mayReplayAsDesigner } from "./designer-access";

/**
 * A match by its id, for those who may see it and for its variant's designer. Anybody may have it by its share link, or
 * by the code of its closed challenge.
 */
export async function loadPastMatch(
  site: Site,
  caller: Caller | null,
  { id, shareCode }: { id: string; shareCode?: string },
): Promise<StoredMatch> {
  if (shareCode !== undefined) {
    const OR = [{ shareCode }, { policy: { path: ["replayCode"], equals: shareCode } }];
    const isShared = (await site.db.match.count({ where: { id, OR } })) > 0;
    if (isShared) return requireOpened(site, await reloadMatch(site.db, id));
    throw new Refusal("NOT_FOUND", message("history:refusal.linkRevoked"));
  }
  if (!caller) throw new Refusal("UNAUTHORIZED", message("history:refusal.signedOut"));
  try {
    return await loadCurrentMatch(site, caller, id);
  } catch (error) {
    if (!(error instanceof Refusal && (await mayReplayAsDesigner(site, caller, id)))) throw error;
    return requireOpened(site, await reloadMatch(site.db, id));
  }
}

export function requireOpened(site: Site, match: StoredMatch): StoredMatch {
  if (isOpened(site, match)) return match;
  const isOver = match.status === "finished";
  throw new Refusal("FORBIDDEN", message(isOver ? "history:refusal.challengeOpen" : "history:refusal.notFinished"));
}

/** Any of its players can share a match, or withdraw the link. Sharing it again gives a new one. */
export function setShared(site: Site, caller: Caller, id: string, isShared: boolean): Promise<MatchView> {
  return changeAsPlayer(site, caller, id, (_tx, match) => {
    const shareCode = isShared ? (requireOpened(site, match).shareCode ?? newToken()) : null;
    return { set: { shareCode } };
  });
}
