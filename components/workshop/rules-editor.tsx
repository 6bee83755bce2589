import { ArrowDown } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useWords } from "#words";
import { errorCode } from "../api/errors";
import { Lab } from "../lab/lab";
import { Differences } from "../rules/differences";
import { Button } from "../ui/button";
import { Waiting } from "../ui/loaded";
import { Section } from "../ui/section";
import { SettingsForm, type SettingsProps } from "./settings-form";
import { type RulesCheck, useRulesCheck } from "./use-rules-check";

export interface Check {
  /** The table of what differs from the baseline. */
  readonly changes: ReactNode;
  /** Why the rules cannot be played, if they cannot. */
  readonly error: unknown;
  /** How many can play. Undefined while the rules cannot be played. */
  readonly seats: RulesCheck["seats"] | undefined;
}

interface RulesEditorProps extends SettingsProps {
  readonly game: string;
  readonly variantId?: string;
  /** The fields above the settings, such as the name. */
  readonly heading: ReactNode;
  /** What stands beside the settings: the ways to save. */
  panel(check: Check): ReactNode;
  onPlay?(seats: number): Promise<unknown>;
}

/** The editor of both a variant and an admin's draft: the settings, what they change, and the lab. */
export function RulesEditor({ game, variantId, heading, panel, onPlay, ...settings }: RulesEditorProps): ReactNode {
  const t = useWords();
  const { rules, baseline, onChange } = settings;
  const check = useRulesCheck({ game, rules, against: baseline.rules });
  // A setting that is half typed must not take the lab away.
  const [playable, setPlayable] = useState(check.data);
  if (check.data && check.data !== playable) setPlayable(check.data);
  const panelBox = useRef<HTMLDivElement>(null);
  const isUnplayable = errorCode(check.error) === "BAD_REQUEST";
  const count = check.data?.differences.length ?? 0;
  const changes = check.data ? (
    <Differences
      caption={t("editor:changes")}
      from={baseline.name}
      to={t("editor:draft")}
      differences={check.data.differences}
    />
  ) : (
    <Waiting />
  );
  return (
    <>
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Section title={t("editor:settings")}>
          <div className="grid gap-4 pl-1 empty:hidden sm:grid-cols-2">{heading}</div>
          <SettingsForm {...settings} />
          {/* On a narrow screen the panel is below the settings, out of sight. */}
          <Button
            look={isUnplayable ? "danger" : "primary"}
            className="sticky bottom-3 w-full shadow-lg lg:hidden"
            onClick={() => panelBox.current?.scrollIntoView()}
          >
            {isUnplayable ? t("editor:seeProblem") : t("editor:review", { count })}
            <ArrowDown aria-hidden />
          </Button>
        </Section>
        <div ref={panelBox} className="min-w-0 scroll-mt-3 lg:sticky lg:top-4">
          {panel({ changes, error: check.error, seats: isUnplayable ? undefined : playable?.seats })}
        </div>
      </div>
      <Lab
        game={game}
        variantId={variantId}
        rules={rules}
        playable={playable}
        currentId={baseline.id}
        onUse={onChange}
        onPlay={onPlay}
      />
    </>
  );
}
