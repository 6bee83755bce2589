import type { Socket } from "node:net";
import { expect, test } from "vitest";
import { networkOf } from "./network";

test.each([
  ["192.0.2.1", "198.51.100.7", 0, "192.0.2.1"],
  ["::ffff:192.0.2.1", undefined, 0, "192.0.2.1"],
  ["127.0.0.1", "203.0.113.9, 198.51.100.7", 1, "198.51.100.7"],
  ["127.0.0.1", "203.0.113.9, 198.51.100.7,10.0.0.1", 2, "198.51.100.7"],
  ["192.0.2.1", undefined, 2, "192.0.2.1"],
  ["127.0.0.1", "198.51.100.7:50123", 1, "198.51.100.7"],
  ["127.0.0.1", "[2001:db8:0:1::5]:50123", 1, "2001:db8:0:1"],
  ["2001:0DB8:0:1:a:b:c:d", undefined, 0, "2001:db8:0:1"],
  ["2001:db8::1:2:3:4:5", undefined, 0, "2001:db8:0:1"],
  ["::1", undefined, 0, "0:0:0:0"],
])("from %s, forwarded for %s by %i proxies, is %s", (remoteAddress, forwarded, proxies, network) => {
  const request = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress } as Socket };
  expect(networkOf(request, proxies)).toBe(network);
});
