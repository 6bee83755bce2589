import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import type { VariantStart } from "@/components/workshop/use-variant-draft";
import { VariantEditor } from "@/components/workshop/variant-editor";
import type { Game } from "@/games/engine/game";
import { settingFields, translateField } from "@/games/rulesets/setting-fields";
import { shippedId } from "@/server/rulesets/present-ruleset";

/** Undefined if the text is not JSON, or makes rules that cannot be played. */
function layOver(game: Game, rules: unknown, proposed: string): unknown {
  try {
    return game.rulesSchema.parse({ ...(rules as object), ...JSON.parse(proposed) });
  } catch {
    return undefined;
  }
}

interface EditorPageProps {
  readonly title: string;
  readonly game: Game;
  readonly start: VariantStart;
  /** Settings as JSON, with which the lab's proposals open the editor. */
  readonly proposed: string | undefined;
  readonly aside?: ReactNode;
}

export async function EditorPage({ title, game, start, proposed, aside }: EditorPageProps): Promise<ReactNode> {
  const t = await getWords();
  const rules = proposed ? layOver(game, start.rules, proposed) : start.rules;
  const classic = { id: shippedId(game, "Classic"), name: t("workshop:classic"), rules: game.rulesets[0]?.rules };
  return (
    <Page title={title} aside={aside}>
      {rules === undefined && <Notice tone="warn">{t("workshop:editor.badProposal")}</Notice>}
      <VariantEditor
        key={proposed}
        start={{ ...start, rules: rules ?? start.rules }}
        fields={settingFields(game).map((field) => translateField(t, field))}
        classic={classic}
      />
    </Page>
  );
}
