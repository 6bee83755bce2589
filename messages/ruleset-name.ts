import { message, type Text } from "./message";

const SHIPPED = ["Classic", "Balanced", "Quick", "Expert", "Streak", "Frenzy"] as const;
const MARKED = /^(.+) \((?:(draft|relaxed)|practice (\d+))\)$/;

/** The API and records name rulesets in English. The site's own names and marks are translated, and an admin's are not. */
export function rulesetName(stored: string): Text {
  const shipped = SHIPPED.find((name) => name === stored);
  if (shipped) return message(`names:ruleset.${shipped}`);
  const [, base, mark, level] = MARKED.exec(stored) ?? [];
  if (!base) return stored;
  const name = rulesetName(base);
  if (level) return message("names:practice", { name, level: Number(level) });
  return message(mark === "draft" ? "names:draft" : "names:relaxed", { name });
}
