import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { Disclosure } from "../ui/disclosure";
import { RECALL_MODES } from "./recall-modes";

function Fact({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="font-bold">{term}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
}

export function MatchDetails({ title, match, keys }: { title: string; match: MatchView; keys: string }): ReactNode {
  const t = useWords();
  const { game, ruleset, commitment, seed } = match;
  const recall = RECALL_MODES[match.recall];
  return (
    <Disclosure title="About this match">
      <dl className="space-y-2 text-sm">
        <Fact term="Ruleset">
          <Link href={`/rules/${game}?ruleset=${ruleset.id}`} className="link">
            {title} {ruleset.name}, version {ruleset.version}
          </Link>
        </Fact>
        {match.seats > 1 && <Fact term={`Recall: ${t(recall.label)}`}>{t(recall.help)}</Fact>}
        {match.seats > 1 && (
          <Fact term="Rated">{match.isRated ? "Yes." : "No: a match with bots, guests or Open recall is not."}</Fact>
        )}
        <Fact term="Keys">{keys}</Fact>
        <Fact term="The deal's seal (SHA-256 of its seed)">
          <code className="break-all">{commitment}</code>
        </Fact>
        <Fact term="Seed">{seed ? <code className="break-all">{seed}</code> : "Secret until the end."}</Fact>
      </dl>
    </Disclosure>
  );
}
