import { Bot, CalendarClock, Layers, type LucideIcon, Users } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import { rulesetName } from "@/messages/ruleset-name";
import type { ChallengeView } from "@/server/api/types";
import { LocalTime } from "../ui/local-time";

function Term({ Icon, children }: { Icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2.5">
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
      <span className="min-w-0">{children}</span>
    </li>
  );
}

/** What is played, against whom, until when and by whom. */
export function Terms({ challenge }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  const { game, ruleset, bot, status, closesAt, admits, club } = challenge;
  const linkTo = (href: string) => (text: ReactNode) => (
    <Link href={href} prefetch={false} className="link">
      {text}
    </Link>
  );
  return (
    <ul className="space-y-2 text-sm">
      <Term Icon={Layers}>
        {t.rich("challenges:terms.deal", {
          name: rulesetName(ruleset.name),
          link: linkTo(`/rules/${game}?ruleset=${ruleset.id}`),
        })}
      </Term>
      {bot && <Term Icon={Bot}>{t("challenges:terms.bot", { name: botName(BOT_PROFILES[bot].name) })}</Term>}
      <Term Icon={CalendarClock}>
        {t.rich(`challenges:terms.${status}`, { time: () => <LocalTime at={closesAt} /> })}
      </Term>
      <Term Icon={Users}>
        {admits === "club"
          ? t.rich("challenges:terms.admits.club", { club: club?.name ?? "", link: linkTo(club?.path ?? "/") })
          : t(`challenges:terms.admits.${admits}`)}
      </Term>
    </ul>
  );
}
