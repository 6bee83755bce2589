import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { chooseEncoding } from "./encoding";

const ADDRESS = "/_next/static/";
const ENDINGS = { br: ".br", gzip: ".gz" };
const TYPES: Readonly<Record<string, string>> = {
  ".js": "application/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

export interface Assets {
  /** False if there is no compressed file for this request, which is then left to Next.js. */
  send(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

/** The files that the build has compressed. Only those that are listed here can be asked for. */
export async function findAssets(folder: string): Promise<Assets> {
  const names = await readdir(folder, { recursive: true });
  const files = new Map(names.map((name) => [ADDRESS + name.replaceAll(path.sep, "/"), path.join(folder, name)]));
  return {
    async send(request, response) {
      const { method, url = "" } = request;
      if (method !== "GET" || !url.startsWith(ADDRESS)) return false;
      const address = decodeURIComponent(url.split("?", 1)[0] ?? "");
      const encoding = chooseEncoding(request);
      const file = encoding && files.get(address + ENDINGS[encoding]);
      response.setHeader("Vary", "Accept-Encoding");
      if (!file) return false;
      const body = await readFile(file);
      response.writeHead(200, {
        "Content-Type": TYPES[path.extname(address)],
        "Content-Encoding": encoding,
        "Content-Length": body.length,
        // A file's name holds a hash of its content.
        "Cache-Control": "public, max-age=31536000, immutable",
      });
      response.end(body);
      return true;
    },
  };
}
