import { expect, test } from "vitest";
import { cloneMatch } from "@/bench/figures/clone-match";
import { ENTRY_STATEMENT } from "@/server/matches/store/entry-statement";
import { concede } from "../../support/matches";
import { shareSite } from "../../support/site";

const { site, person } = await shareSite();

test("a move's statement keeps its plan on a site with many matches", async () => {
  const id = await concede(await person(), await person());
  await cloneMatch(site.pool, id, 3000);
  const client = await site.pool.connect();
  try {
    for (let run = 0; run < 20; run++)
      await client.query({ name: "move", text: ENTRY_STATEMENT, values: ["[]", [id]] });
    const { rows } = await client.query("SELECT custom_plans::int FROM pg_prepared_statements WHERE name = 'move'");
    // Postgres always plans the first five runs.
    expect(rows).toEqual([{ custom_plans: 5 }]);
  } finally {
    client.release();
  }
});
