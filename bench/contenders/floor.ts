import path from "node:path";
import { packageRoot } from "@/server/platform/paths";
import { newId } from "@/server/platform/tokens";
import { createPost } from "../harness/http";
import type { Postgres } from "../harness/postgres";
import { startProcess } from "../harness/start-process";
import type { Contender } from "./contender";

/** About as long as a real match. */
const MOVES_IN_MATCH = 100;

export async function startFloor(postgres: Postgres): Promise<Contender> {
  const args = [path.join(packageRoot, ".bench", "bench-floor.js"), await postgres.newDatabase()];
  const server = await startProcess(process.execPath, args, packageRoot);
  const post = createPost(server.url);
  return {
    ...server,
    name: "Floor",
    async openMatch() {
      const id = newId();
      let revision = 0;
      await post("/create", { id });
      return {
        async move() {
          const start = performance.now();
          await post("/move", { id, revision: revision++, move: { type: "reveal", cell: 0 } });
          return performance.now() - start;
        },
        isOver: () => revision === MOVES_IN_MATCH,
        close() {},
      };
    },
  };
}
