import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Select } from "../ui/field";
import type { QuestionProps } from "./question";
import { StartButton } from "./start-button";

interface AskSimulateProps extends QuestionProps {
  readonly rulesetId: string | undefined;
  readonly currentId: string | undefined;
}

export function AskSimulate({ shared, choices, start, rulesetId, currentId }: AskSimulateProps): ReactNode {
  const t = useWords();
  const [picked, setPicked] = useState<string>();
  const others = choices.versions.filter(({ id }) => id !== rulesetId);
  // The list has a variant's newest version first, so the next in it is the one before, or else the site's default.
  const next = choices.versions[choices.versions.findIndex(({ id }) => id === rulesetId) + 1];
  const otherId = picked ?? (others.find(({ id }) => id === currentId) ?? next)?.id ?? "";
  return (
    <>
      <div className="md:max-w-sm">
        <Select
          label={t("lab-ask:compareWith")}
          options={[...others.map(({ id, name }) => [id, name] as const), ["", t("lab-ask:compareWith.nothing")]]}
          value={otherId}
          onChange={({ target }) => setPicked(target.value)}
        />
      </div>
      <StartButton
        label={t("lab-ask:simulate.start")}
        action={() => start({ type: "simulate", ...shared, currentId: otherId || undefined })}
      />
    </>
  );
}
