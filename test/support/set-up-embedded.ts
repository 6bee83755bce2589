import type { TestProject } from "vitest/node";
import { parseConfig } from "@/server/config";
import { openSite } from "@/server/site";
import { makeScratchFolder, removeFolder } from "./folders";

export default async function setUp(project: TestProject): Promise<() => void> {
  const folder = makeScratchFolder();
  await (await openSite(parseConfig({ DATA_DIR: folder }))).close();
  project.provide("templateDir", folder);
  return () => removeFolder(folder);
}
