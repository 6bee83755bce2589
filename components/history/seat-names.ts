import type { Translator } from "@/messages/translator";
import type { MatchView } from "@/server/api/types";

/** A label for each seat, in seat order. */
export const seatNames = ({ players, you, device }: MatchView, t: Translator): string[] =>
  players.map(({ name }, seat) => (seat === you && !device ? t("history:you") : t.player(name)));
