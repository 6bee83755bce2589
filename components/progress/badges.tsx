import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Progress } from "@/server/api/types";
import { Section } from "../ui/section";
import { BadgeArt } from "./badge-art";

export function Badges({ badges }: { badges: Progress["badges"] }): ReactNode {
  const t = useWords();
  const count = badges.filter(({ earned }) => earned).length;
  return (
    <Section title={t("progress:badges.title")}>
      <p className="font-bold">{t("progress:badges.count", { count, most: badges.length })}</p>
      <ul className="grid gap-x-4 gap-y-3 sm:grid-cols-2 lg:grid-cols-3">
        {badges.map(({ id, earned }) => (
          <li key={id} className="flex items-center gap-3">
            <span className="w-14 shrink-0">
              <BadgeArt badge={id} isEarned={earned !== null} />
            </span>
            <div className="min-w-0 text-sm leading-snug">
              <h3 className="text-lg leading-tight">{t(`badges:${id}.name`)}</h3>
              <p className="text-muted">{t(`badges:${id}.goal`)}</p>
              {earned?.matchId ? (
                <Link href={`/m/${earned.matchId}`} prefetch={false} className="link">
                  {t("progress:badges.earnedIn")}
                </Link>
              ) : (
                <p className="sr-only">{t(earned ? "progress:badges.earned" : "progress:badges.notEarned")}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
