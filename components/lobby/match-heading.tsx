import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { MatchView } from "@/server/api/types";
import { gameUi } from "../games";
import { paceName } from "../match/paces";
import { RECALL_MODES } from "../match/recall-modes";

interface MatchHeadingProps {
  readonly title: string;
  readonly game: string;
  readonly ruleset: string;
  readonly seats: number;
  readonly turnSeconds: number;
  readonly recall: MatchView["recall"];
}

export function MatchHeading({ title, game, ruleset, seats, recall, turnSeconds }: MatchHeadingProps): ReactNode {
  const t = useWords();
  const ui = gameUi(game);
  const settings = {
    game: ui.title,
    ruleset: rulesetName(ruleset),
    seats,
    recall: RECALL_MODES[recall].label,
    pace: paceName(turnSeconds),
  };
  return (
    <div className="flex items-center gap-4">
      <div className="w-24 shrink-0 sm:w-32">
        <ui.Picture />
      </div>
      <div className="min-w-0">
        <h1 className="text-2xl leading-tight">{title}</h1>
        <p className="text-muted">{t("lobby:settings", settings)}</p>
      </div>
    </div>
  );
}
