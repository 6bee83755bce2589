// Plays one whole match of Platypus against a bot, by the API alone.
// Usage: node examples/play-match.js SITE_URL API_TOKEN
import { setTimeout as sleep } from "node:timers/promises";

const [site, token] = process.argv.slice(2);

/** @type {(procedure: string, input: object, isQuery?: boolean) => Promise<any>} */
const call = async (procedure, input, isQuery = false) => {
  const [url, body] = [`${site}/api/trpc/${procedure}`, JSON.stringify(input)];
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await (isQuery
    ? fetch(`${url}?input=${encodeURIComponent(body)}`, { headers })
    : fetch(url, { method: "POST", headers, body }));
  const { result, error } = await response.json();
  if (error) throw new Error(`${procedure}: ${error.message}`);
  return result.data;
};

let match = await call("match.create", {
  game: "platypus",
  rulesetId: "platypus-quick-1",
  seats: 2,
  bots: ["perfect"],
});
while (match.status === "playing") {
  const { id, version } = match;
  if (match.turn === match.you) {
    /** @type {{ type: string }[]} */
    const moves = await call("match.legalMoves", { id }, true);
    const move = moves.find(({ type }) => type === "score") ?? moves[Math.floor(Math.random() * moves.length)];
    match = await call("match.move", { id, version, move });
  } else {
    await sleep(200);
    match = await call("match.get", { id }, true);
  }
}
console.log(`Finished: ${match.scores[match.you]} to ${match.scores[1 - match.you]}. ${site}/m/${match.id}`);
