import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { MatchRewards } from "@/server/api/types";
import { BadgeArt } from "../progress/badge-art";
import { Stars } from "../progress/stars";
import { Portrait } from "../ui/portrait";

function Reward({ picture, title, text }: { picture: ReactNode; title: string; text: string }): ReactNode {
  return (
    <li className="flex items-center gap-3">
      <span className="w-12 shrink-0 duration-500 motion-safe:transition-[scale] motion-safe:starting:scale-0">
        {picture}
      </span>
      <p className="min-w-0 text-sm leading-snug">
        <strong className="block text-base leading-tight">{title}</strong> {text}
      </p>
    </li>
  );
}

/** What the match earned. It draws nothing if that is nothing. */
export function Rewards({ rewards: { badges, ladder, levels } }: { rewards: MatchRewards }): ReactNode {
  const t = useWords();
  if (badges.length === 0 && levels.length === 0 && !ladder?.isNew) return null;
  return (
    <div className="space-y-2 rounded-2xl bg-warn-soft p-3">
      <ul aria-label={t("result:rewards.label")} className="space-y-2">
        {ladder?.isNew && (
          <Reward
            picture={<Portrait strength={ladder.beaten} className="size-12" />}
            title={t("result:rewards.beaten", { name: botName(BOT_PROFILES[ladder.beaten].name) })}
            text={
              ladder.next
                ? t("result:rewards.nextBot", { name: botName(BOT_PROFILES[ladder.next].name) })
                : t("result:rewards.topOfLadder")
            }
          />
        )}
        {badges.map((badge) => (
          <Reward
            key={badge}
            picture={<BadgeArt badge={badge} />}
            title={t("result:rewards.badge", { name: t(`badges:${badge}.name`) })}
            text={t(`badges:${badge}.goal`)}
          />
        ))}
        {levels.map(({ level, stars, isNew }) => (
          <li key={level} className="flex items-center gap-3">
            <Stars count={stars} />
            <span className={isNew ? "font-bold" : undefined}>
              {t(isNew ? "result:rewards.newStars" : "result:rewards.stars", { level })}
            </span>
          </li>
        ))}
      </ul>
      <Link href="/progress" prefetch={false} className="link inline-block text-sm">
        {t("result:rewards.all")}
      </Link>
    </div>
  );
}
