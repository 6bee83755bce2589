// Loaded into a server with --import, with a file's path in its query.
// On SIGUSR2 it writes the longest stall of the event loop since the signal before.

import { renameSync, writeFileSync } from "node:fs";

const file = new URL(import.meta.url).searchParams.get("file");
const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, microseconds) => sum + microseconds / 1000, 0);

let longest = { heldMs: 0, wallMs: 0, heapBytes: 0 };
let last = { wall: performance.now(), cpu: cpuMs() };

setInterval(() => {
  const now = { wall: performance.now(), cpu: cpuMs() };
  const wallMs = now.wall - last.wall;
  longest = {
    // Time for which the machine ran other programs is not the server's doing.
    heldMs: Math.max(longest.heldMs, Math.min(wallMs, now.cpu - last.cpu)),
    wallMs: Math.max(longest.wallMs, wallMs),
    heapBytes: Math.max(longest.heapBytes, process.memoryUsage().heapUsed),
  };
  last = now;
}, 2).unref();

process.on("SIGUSR2", () => {
  writeFileSync(`${file}.partial`, JSON.stringify(longest));
  renameSync(`${file}.partial`, file);
  longest = { heldMs: 0, wallMs: 0, heapBytes: 0 };
});
