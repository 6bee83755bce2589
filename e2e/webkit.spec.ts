import { writeFileSync } from "node:fs";
import { hasWebKit, NO_WEBKIT } from "../scripts/lib/webkit.js";
import { expect, test } from "./support/fixtures";
import { startMatch } from "./support/table";
import { startWebKit } from "./support/webkit";

test.skip(!process.env.CI && !hasWebKit(), NO_WEBKIT);

const FACE_DOWN = `//*[@role="grid"]//button[contains(@aria-label, "face down")][not(@aria-disabled="true")][not(@disabled)]`;
const TURN_ENDERS = `//*[@aria-label="What to do"]//button[not(@disabled)][starts-with(normalize-space(), "Score") or starts-with(normalize-space(), "Stop") or normalize-space()="Pass"]`;

test("a turn of each game is played in WebKit", async ({ site }) => {
  const people = [await site.player("Ann"), await site.player("Bob")];
  const webkit = await startWebKit();
  try {
    for (const game of ["platypus", "cascade"]) {
      const { id, players } = await startMatch(people, { game });
      const read = () => players[0].api.match.get.query({ id });
      await webkit.command("/url", { url: `${site.url}/icon.svg` });
      for (const { name, value } of await players[0].page.context().cookies()) {
        await webkit.command("/cookie", { cookie: { name, value, path: "/" } });
      }
      await webkit.command("/url", { url: `${site.url}/m/${id}` });
      await expect.poll(() => webkit.count(`//*[@data-following="true"]`)).toBe(1);

      for (let match = await read(); match.turn === 0; match = await read()) {
        const moves = await players[0].api.match.legalMoves.query({ id });
        const canEnd = moves.some(({ type }) => type === "pass" || type === "stop");
        await webkit.click(canEnd ? TURN_ENDERS : FACE_DOWN);
        await expect.poll(async () => (await read()).version).toBeGreaterThan(match.version);
        if (match.version === 0 && process.env.SCREENSHOTS) {
          writeFileSync(`${process.env.SCREENSHOTS}/webkit-${game}.png`, await webkit.command("/screenshot"), "base64");
        }
      }
      await expect
        .poll(() => webkit.count(`//*[@aria-label="What to do"][contains(., "${players[1].name}'s turn")]`))
        .toBe(1);
    }
  } finally {
    await webkit.stop();
  }
});
