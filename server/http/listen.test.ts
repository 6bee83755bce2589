import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { parseConfig } from "@/server/platform/config";
import { listen, RESPONSE_LIMITS, type ResponseLimits } from "./listen";

const MEGABYTE = 1024 * 1024;
// More than the system's socket buffers take.
const LARGE = Buffer.alloc(24 * MEGABYTE);

async function serveLargeAnswers(limits: Partial<ResponseLimits>) {
  const listener = await listen(parseConfig({ PORT: "0" }), { ...RESPONSE_LIMITS, ...limits });
  onTestFinished(listener.close);
  const open = new Set<ServerResponse>();
  const asked: string[] = [];
  listener.open(({ url = "" }, response) => {
    asked.push(url);
    open.add(response.once("close", () => open.delete(response)));
    response.end(url === "/small" ? "Small" : LARGE);
  });
  function askWithoutReading(...paths: string[]) {
    const socket = connect(listener.port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => void socket.destroy());
    socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`).join(""));
    return socket;
  }
  return { open, asked, askWithoutReading, url: `http://127.0.0.1:${listener.port}` };
}

test("an answer that is never read is given up", async () => {
  const { open, asked, askWithoutReading } = await serveLargeAnswers({ silenceMs: 300 });
  askWithoutReading("/large");
  await expect.poll(() => [asked.length, open.size]).toEqual([1, 0]);
});

test("unread answers together hold only so much, and other clients are served meanwhile", async () => {
  const { open, asked, askWithoutReading, url } = await serveLargeAnswers({ silenceMs: 600_000 });
  for (let client = 0; client < 20; client++) askWithoutReading("/large");
  await expect.poll(() => [asked.length, open.size]).toEqual([20, 2]);
  expect(await (await fetch(`${url}/small`)).text()).toBe("Small");
});

test("a pipelined request waits until the answer before it has been read", async () => {
  const { asked, askWithoutReading } = await serveLargeAnswers({});
  const socket = askWithoutReading("/large", "/large", "/small");
  await once(socket, "readable");
  expect(asked).toEqual(["/large"]);
  socket.resume();
  await expect.poll(() => asked).toEqual(["/large", "/large", "/small"]);
});
