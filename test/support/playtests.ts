import { playToEnd, type Table } from "./matches";
import type { Person, TestSite } from "./site";

export interface Playtest {
  readonly owner: Person;
  readonly variantId: string;
  readonly rulesetId: string;
  readonly code: string;
}

/** A private variant with a playtest link. Unless other rules are given, the first turn ends the match. */
export async function newPlaytest(
  { site, person }: TestSite,
  { game = "platypus", rules }: { game?: string; rules?: object } = {},
): Promise<Playtest> {
  const owner = await person();
  const saved = await owner.api.variant.save.mutate({
    game,
    name: "Blink",
    pitch: "Over at once.",
    rules: rules ?? {},
  });
  if (!rules) {
    // The editor would refuse rules that end so soon.
    const row = await site.db.ruleset.findUniqueOrThrow({ where: { id: saved.rulesetId } });
    await site.db.ruleset.update({
      where: { id: row.id },
      data: { rules: { ...(row.rules as object), endAtTiles: 36 } },
    });
  }
  const { code } = await owner.api.playtest.openLink.mutate({ rulesetId: saved.rulesetId });
  return { owner, variantId: saved.variantId, rulesetId: saved.rulesetId, code };
}

/** Two people follow the link, and so meet at a table. */
export async function meet({ code }: Playtest, host: Person, other: Person): Promise<Table> {
  await host.api.playtest.play.mutate({ code, company: "others" });
  const { id, you } = await other.api.playtest.play.mutate({ code, company: "others" });
  const [first, second] = you === 0 ? [other, host] : [host, other];
  return { id, players: [first, second], first, second };
}

export const playOut = async (playtest: Playtest, host: Person, other: Person): Promise<string> =>
  (await playToEnd(await meet(playtest, host, other))).id;
