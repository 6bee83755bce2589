import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import lockfile from "proper-lockfile";
import { privateFolder } from "../data-folder";
import { codeOf, SetupError } from "../errors";

// Two processes on one embedded database lose rows. The lock is a listening socket in the folder: the system frees it
// the moment that its owner dies, and commands can reach the owner through it.

export class FolderInUse extends SetupError {}

export interface FolderLock {
  readonly server: Server;
  release(): Promise<void>;
}

const LONGEST_SOCKET_PATH = 100;

const shortcuts = new Map<string, string>();

/** One for each folder, however often a waiting command asks. */
function shortcutTo(folder: string): string {
  const known = shortcuts.get(folder);
  if (known) return known;
  const parent = mkdtempSync(path.join(tmpdir(), "afterimage-"));
  process.once("exit", () => rmSync(parent, { recursive: true, force: true }));
  const shortcut = path.join(parent, "run");
  symlinkSync(folder, shortcut);
  shortcuts.set(folder, shortcut);
  return shortcut;
}

export async function lockSocketPath(dataDir: string): Promise<string> {
  const folder = await privateFolder(dataDir, "run");
  if (process.platform === "win32") {
    return `\\\\.\\pipe\\afterimage-${createHash("sha256").update(realpathSync(folder)).digest("hex")}`;
  }
  const direct = path.join(folder, "lock.sock");
  if (Buffer.byteLength(direct) <= LONGEST_SOCKET_PATH) return direct;
  return path.join(shortcutTo(folder), "lock.sock");
}

async function isListening(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ENOENT", "ECONNREFUSED"].includes(codeOf(error) ?? "");
  } finally {
    socket.destroy();
  }
}

export async function lockFolder(dataDir: string): Promise<FolderLock> {
  const socketPath = await lockSocketPath(dataDir);
  // Only one process at a time may decide that a socket is stale and replace it.
  const endTakeover = await lockfile.lock(path.join(dataDir, "run", "takeover"), {
    realpath: false,
    stale: 5000,
    retries: { retries: 100, minTimeout: 100, factor: 1 },
  });
  try {
    if (await isListening(socketPath)) {
      throw new FolderInUse(`Another Afterimage process is using ${dataDir}; stop it, or set another DATA_DIR.`);
    }
    if (process.platform !== "win32") await rm(socketPath, { force: true });
    // Busy, until the owner puts its own handler here.
    const server = createServer((_request, response) => response.writeHead(503).end());
    await once(server.listen(socketPath), "listening");
    return {
      server,
      release: async () => {
        server.close();
        await once(server, "close");
      },
    };
  } finally {
    await endTakeover();
  }
}
