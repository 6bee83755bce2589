import { cpSync } from "node:fs";
import path from "node:path";
import { expect, inject, test } from "vitest";
import { restoreBackup } from "@/server/backup/restore-backup";
import { writeBackup } from "@/server/backup/write-backup";
import { parseConfig } from "@/server/platform/config";
import { apiClient } from "../support/client";
import { makeScratchFolder, removeFolder } from "../support/folders";
import { playToEnd } from "../support/matches";
import { meet, newPlaytest, playOut } from "../support/playtests";
import { createDatabase } from "../support/postgres";
import { startSite } from "../support/site";

const postgresUrl = inject("postgresUrl");
const templateDir = inject("templateDir");

async function newDatabase(folder: string) {
  if (templateDir) cpSync(templateDir, folder, { recursive: true });
  return { DATA_DIR: folder, DATABASE_URL: postgresUrl && (await createDatabase(postgresUrl)) };
}

test("a backup keeps a variant with its link, feedback and figures, and its playtest plays on", async (context) => {
  const folder = makeScratchFolder();
  context.onTestFinished(() => removeFolder(folder));
  const file = path.join(folder, "site.backup");
  const from = await newDatabase(path.join(folder, "from"));
  const to = await newDatabase(path.join(folder, "to"));

  const old = await startSite(from);
  const playtest = await newPlaytest(old);
  const { owner, variantId, rulesetId } = playtest;
  const [ann, bob] = [await old.person(), await old.person()];
  await ann.api.playtest.giveFeedback.mutate({ id: await playOut(playtest, ann, bob), fun: 4, comment: "Again!" });
  const running = await meet(playtest, ann, bob);
  await old.settle();
  const look = async ({ api }) => ({
    variant: await api.variant.get.query({ id: variantId }),
    link: await api.playtest.link.query({ rulesetId }),
    feedback: await api.playtest.feedback.query({ rulesetId }),
    evidence: await api.playtest.evidence.query({ rulesetId }),
  });
  const before = await look(owner);
  expect(before).toMatchObject({ feedback: { items: [{ comment: "Again!" }] }, evidence: { realGames: 1 } });
  await old.stop();

  await writeBackup(parseConfig(from), file);
  await restoreBackup(parseConfig(to), file);
  const restored = await startSite(to);
  context.onTestFinished(restored.stop);
  const moved = ({ headers }) => ({ api: apiClient(restored.url, undefined, headers) });
  expect(await look(moved(owner))).toEqual(before);
  const players = running.players.map(moved);
  expect(await playToEnd({ id: running.id, players, first: players[0] })).toMatchObject({ isPlaytest: true });
});
