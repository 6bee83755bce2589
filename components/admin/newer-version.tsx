import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { Settings } from "../workshop/setting-input";
import type { Draft, Version } from "./use-draft";

/** Its name has had another version since the one that the draft began from. */
export const isBehind = ({ base, newest }: Draft): boolean =>
  base !== undefined && base.name === newest?.name && base.id !== newest.id;

/** The draft's own value wherever it changed one, and the newer version's everywhere else. */
function merge(draft: Draft, base: Version, newest: Version): void {
  const choose = <Value,>(own: Value, old: Value, newer: Value): Value =>
    JSON.stringify(own) === JSON.stringify(old) ? newer : own;
  const settings = Object.entries(draft.rules as Settings).map(([key, own]) => [
    key,
    choose(own, (base.rules as Settings)[key], (newest.rules as Settings)[key]),
  ]);
  draft.change({
    baseId: newest.id,
    description: choose(draft.description, base.description, newest.description),
    rules: Object.fromEntries(settings),
  });
}

export function NewerVersion({ draft }: { draft: Draft }): ReactNode {
  const t = useWords();
  const { base, newest } = draft;
  if (!base || !newest || !isBehind(draft)) return null;
  return (
    <Notice tone="warn">
      <p>{t("editor:behind", { name: newest.name, newest: newest.version, base: base.version })}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={() => merge(draft, base, newest)}>{t("editor:behind.merge")}</Button>
        <Button onClick={() => draft.change({ baseId: newest.id })}>{t("editor:behind.keep")}</Button>
      </div>
    </Notice>
  );
}
