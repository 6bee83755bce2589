import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Message } from "@/messages/message";
import { rulesetName } from "@/messages/ruleset-name";
import type { MatchView } from "@/server/api/types";
import { RECALL_MODES } from "./recall-modes";

function Fact({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="font-bold">{term}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
}

export function MatchDetails({ title, match, keys }: { title: string; match: MatchView; keys: Message }): ReactNode {
  const t = useWords();
  const { game, ruleset, commitment, seed } = match;
  const recall = RECALL_MODES[match.recall];
  const isSolo = match.seats === 1;
  return (
    <dl className="space-y-2 text-sm">
      <Fact term={t("match:details.ruleset")}>
        <Link href={`/rules/${game}?ruleset=${ruleset.id}`} className="link">
          {t("match:details.rulesetName", { title, name: rulesetName(ruleset.name), version: ruleset.version })}
        </Link>
      </Fact>
      {!isSolo && <Fact term={t("match:details.recall", { mode: recall.label })}>{t(recall.help)}</Fact>}
      {!isSolo && (
        <Fact term={t("match:details.rated")}>
          {t(match.isRated ? "match:details.isRated" : "match:details.isUnrated")}
        </Fact>
      )}
      <Fact term={t("match:details.keys")}>
        <p>{t(keys)}</p>
        {!isSolo && <p>{t("match:details.nextKey")}</p>}
      </Fact>
      <Fact term={t("match:details.seal")}>
        <code className="break-all">{commitment}</code>
      </Fact>
      <Fact term={t("match:details.seed")}>
        {seed ? <code className="break-all">{seed}</code> : t("match:details.secretSeed")}
      </Fact>
    </dl>
  );
}
