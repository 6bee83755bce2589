import { createRequire } from "node:module";
import path from "node:path";
import { packageRoot } from "@/server/platform/paths";

/** Loads from the peer's own package. That is absent until the benchmark runs, so callers state the types they use. */
export const requireFromPeer: <Module>(name: string) => Module = createRequire(
  path.join(packageRoot, "bench", "peer", "package.json"),
);
