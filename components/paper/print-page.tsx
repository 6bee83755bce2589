import "./paper.css";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { RulesetSummary } from "@/server/api/types";
import { gameUi } from "../games";
import { paperGame } from "../games/paper";
import { bold } from "../rules/parts";
import { Page } from "../ui/section";
import { layOut } from "./layout";
import type { Paper } from "./papers";
import { PrintPreview } from "./print-preview";
import { RulesSheet } from "./rules-sheet";
import { Sheets } from "./sheets";

export function PrintPage({ ruleset, usualPaper }: { ruleset: RulesetSummary; usualPaper: Paper }): ReactNode {
  const t = useWords();
  const { id, name, version, rules, seats } = ruleset;
  const game = paperGame(ruleset.game);
  const gameTitle = gameUi(ruleset.game).title;
  const title = t("paper:version", { game: gameTitle, name: rulesetName(name), version });
  const faces = game.listFaces(rules);
  const sheets = layOut(faces, game.piece);
  const instructions = (
    <ol className="list-decimal space-y-1 pl-6">
      <li>{t("paper:how.load", { sheets: sheets.length + 1 })}</li>
      <li>{t.rich("paper:how.settings", { b: bold })}</li>
      <li>{t("paper:how.cut", { ...game.piece })}</li>
    </ol>
  );
  return (
    <div className="mx-auto max-w-3xl">
      <Page title={t("paper:title", { game: gameTitle })}>
        <p className="text-muted">
          <strong>{title}</strong>
          <br />
          {t(game.describePieces(faces.length))}{" "}
          <Link href={`/rules/${ruleset.game}?ruleset=${encodeURIComponent(id)}`} prefetch={false} className="link">
            {t("paper:fullRules")}
          </Link>
        </p>
        <PrintPreview usualPaper={usualPaper} instructions={instructions}>
          <Sheets game={game} sheets={sheets} title={title} />
          <RulesSheet title={title}>
            <game.Rules rules={rules} mostSeats={seats.max} />
          </RulesSheet>
        </PrintPreview>
      </Page>
    </div>
  );
}
