import type { TestProject } from "vitest/node";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { makeScratchFolder, removeFolder } from "./folders";

export default async function setUp(project: TestProject): Promise<() => void> {
  const folder = makeScratchFolder();
  await (await openSite(parseConfig({ DATA_DIR: folder }))).close();
  project.provide("templateDir", folder);
  return () => removeFolder(folder);
}
