import { rulesetName } from "@/messages/ruleset-name";
import type { Translator } from "@/messages/translator";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { SITE_SCOPE } from "@/server/rulesets/access";

export const versionName = (
  t: Translator,
  { name, version, scope }: Pick<Ruleset, "name" | "version" | "scope">,
): string => t("lab:name.version", { name: scope === SITE_SCOPE ? rulesetName(name) : name, version });
