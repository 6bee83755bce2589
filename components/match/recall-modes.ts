import { type Message, message } from "@/messages/message";
import type { MatchView } from "@/server/api/types";

export const RECALL_MODES: Readonly<Record<MatchView["recall"], { label: Message; help: Message }>> = {
  once: { label: message("games:recall.once.label"), help: message("games:recall.once.help") },
  recap: { label: message("games:recall.recap.label"), help: message("games:recall.recap.help") },
  open: { label: message("games:recall.open.label"), help: message("games:recall.open.help") },
};
