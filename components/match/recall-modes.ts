import type { MatchView } from "@/server/api/types";

export const RECALL_MODES: Readonly<Record<MatchView["recall"], { label: string; help: string }>> = {
  once: { label: "See once", help: "You watch each reveal one time, as at a real table." },
  recap: { label: "Recap", help: "You can watch again all that was shown since your latest turn began." },
  open: { label: "Open", help: "Faces that you have seen stay faintly on the board. Good for children." },
};
