import { Trophy } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { PersonalBest } from "@/server/api/types";
import { gameUi } from "../games";

export function Bests({ bests }: { bests: readonly PersonalBest[] }): ReactNode {
  const t = useWords();
  if (bests.length === 0) return null;
  return (
    <section aria-labelledby="bests" className="space-y-2">
      <h2 id="bests" className="text-xl">
        {t("home:bests.title")}
      </h2>
      <ul className="flex flex-wrap gap-2">
        {bests.map(({ game, ruleset: { id, name, version }, matchId, score }) => (
          <li key={id}>
            <Link
              href={`/m/${matchId}`}
              prefetch={false}
              className="flex items-center gap-3 rounded-2xl border border-line bg-card px-4 py-2 shadow-card hover:border-accent"
            >
              <Trophy aria-hidden className="text-warn" />
              <span>
                <span className="block font-display text-2xl leading-tight font-semibold">{t.number(score)}</span>
                <span className="text-sm text-muted">
                  {t("home:bests.ruleset", { game: gameUi(game).title, name: rulesetName(name), version })}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
