import { Clock, EyeOff, History, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { TodaysDailies } from "@/server/api/types";
import { HomeChallenges } from "../challenges/home-challenges";
import { Notice } from "../ui/notice";
import { GameCards } from "./game-cards";

interface WelcomeProps {
  readonly daily: TodaysDailies;
  /** False while registration is closed, which keeps out new guests too. */
  readonly canSignUp: boolean;
  readonly sendsMail: boolean;
}

/** The home page of somebody who is signed out. */
export function Welcome({ daily, canSignUp, sendsMail }: WelcomeProps): ReactNode {
  const t = useWords();
  const features = [
    {
      Icon: sendsMail ? Mail : Clock,
      title: t("home:welcome.pace.title"),
      text: t(sendsMail ? "home:welcome.pace.byMail" : "home:welcome.pace.noMailServer"),
    },
    { Icon: History, title: t("home:welcome.recap.title"), text: t("home:welcome.recap.text") },
    { Icon: EyeOff, title: t("home:welcome.secrets.title"), text: t("home:welcome.secrets.text") },
  ];
  return (
    <div className="space-y-6 pt-2 sm:pt-8">
      <div className="mx-auto max-w-2xl space-y-3 text-center">
        <h1 className="text-3xl leading-[1.1] sm:text-5xl">
          {t.rich("home:welcome.title", { em: (text) => <span className="text-accent">{text}</span> })}
        </h1>
        <p className="text-lg text-muted">{t("home:welcome.subtitle")}</p>
      </div>
      {!canSignUp && <Notice tone="info">{t("home:welcome.closed")}</Notice>}
      <GameCards signedIn={false} canSignUp={canSignUp} />
      <HomeChallenges daily={daily} />
      <ul className="grid gap-5 sm:grid-cols-3">
        {features.map(({ Icon, title, text }) => (
          <li key={title} className="flex gap-3">
            <Icon aria-hidden className="size-10 shrink-0 rounded-xl bg-accent-soft p-2 text-accent" />
            <p className="text-muted">
              <strong className="block text-ink">{title}</strong>
              {text}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
