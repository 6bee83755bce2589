import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compressAssets } from "../../scripts/lib/compress-assets.js";
import { findAssets } from "./assets";
import { preloadScripts } from "./head-start";
import { sendWhole } from "./whole-page";

const ENCODINGS = [
  ["gzip, deflate, br", "br"],
  ["gzip, br;q=0", "gzip"],
  ["identity", null],
];

async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (address, encodings) =>
    fetch(`http://127.0.0.1:${server.address().port}${address}`, { headers: { "accept-encoding": encodings } });
}

test.each(ENCODINGS)("a page that is written in pieces arrives whole, for %s", async (accepted, encoding) => {
  const get = await serve((request, response) => {
    sendWhole(request, response, (html) => html.replace("one", "two"));
    response.setHeader("Content-Type", request.url === "/" ? "text/html; charset=utf-8" : "text/plain");
    response.flushHeaders();
    for (const byte of Buffer.from("one Zoë ")) response.write(Uint8Array.of(byte));
    response.end("记");
  });
  const page = await get("/", accepted);
  expect([page.headers.get("content-encoding"), await page.text()]).toEqual([encoding, "two Zoë 记"]);
  const other = await get("/other", accepted);
  expect([other.headers.get("content-encoding"), await other.text()]).toEqual([null, "one Zoë 记"]);
});

test.each(ENCODINGS)("a script is sent as the build compressed it, for %s", async (accepted, encoding) => {
  const folder = await mkdtemp(path.join(tmpdir(), "afterimage-assets-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(path.join(folder, "[id]"));
  await writeFile(path.join(folder, "[id]", "page.js"), "built");
  await compressAssets(folder);
  const assets = await findAssets(folder);
  const get = await serve(async (request, response) => (await assets.send(request, response)) || response.end("Next"));
  const script = await get("/_next/static/%5Bid%5D/page.js?v=1", accepted);
  expect([script.headers.get("content-encoding"), await script.text()]).toEqual([
    encoding,
    encoding ? "built" : "Next",
  ]);
  expect(await (await get("/_next/static/gone.js", accepted)).text()).toBe("Next");
});

test("the head fetches each script that the page's data names, once", () => {
  const names = ["static/chunks/a.js", "static/chunks/app/%5Bid%5D/b.js", 'static/chunks/"><c.js'];
  const data = JSON.stringify(JSON.stringify([...names, ...names]));
  const page = preloadScripts(`<head><script src="/_next/${names[0]}"></script></head>${data}`, "once");
  expect(page.match(/<link [^>]*>(?=.*<\/head>)/g)).toEqual([
    `<link rel="preload" as="script" fetchpriority="low" nonce="once" href="/_next/${names[1]}"/>`,
  ]);
});
