import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres";

export default async function setUp(project: TestProject): Promise<() => void> {
  const { url, stop } = await startPostgres();
  project.provide("postgresUrl", url);
  return stop;
}
