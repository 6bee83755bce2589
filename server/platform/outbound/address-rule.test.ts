import { expect, test } from "vitest";
import { parseConfig } from "../config";
import { isPublicIp, judgeUrl } from "./address-rule";

const judge = (url, listed = []) => judgeUrl(new URL(url), listed);

test.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.2", "169.254.1.1", "172.31.255.255", "192.168.0.1", "192.0.0.8"],
  ...["198.18.0.1", "203.0.113.5", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "fe80::1", "fe80::1%eth0", "fec0::1", "fd00::1", "ff02::1", "2001:db8::1"],
  ...["::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1", "", "example.org"],
])("%s is not public", (ip) => {
  expect(isPublicIp(ip)).toBe(false);
});

test.each(["1.2.3.4", "172.32.0.1", "100.128.0.1", "2a00:1:2::3"])("%s is public", (ip) => {
  expect(isPublicIp(ip)).toBe(true);
});

test.each([
  ["https://example.org/hook", "public"],
  ["https://example.org:8443/hook", "public"],
  ["https://[2a00:1:2::3]/", "public"],
  ["http://example.org/", "notHttps"],
  ["file:///notes.txt", "notHttps"],
  ["https://ann:secret@example.org/", "hasPassword"],
  ...["localhost", "LOCALHOST.", "a.localhost", "printer.local", "db.internal", "intranet"].map((name) => [
    `https://${name}/`,
    "notPublic",
  ]),
  ...["127.1", "0x7f.1", "2130706433", "0177.0.0.1", "１２７.０.０.１", "[::ffff:127.0.0.1]", "0"].map((ip) => [
    `https://${ip}/`,
    "notPublic",
  ]),
])("%s is %s", (url, verdict) => {
  expect(judge(url)).toBe(verdict);
});

test("an exception holds for its very host and port", () => {
  const { outboundAllow } = parseConfig({ OUTBOUND_ALLOW: " NTFY.lan:80, 10.0.0.5:443,[::1]:9000," });
  const listed = ["http://ntfy.lan/topic", "https://10.0.0.5/", "http://[::1]:9000/"];
  const others = ["http://ntfy.lan:81/", "https://ntfy.lan/", "http://a.ntfy.lan/", "ftp://ntfy.lan:80/"];
  expect([...listed, ...others].filter((url) => judge(url, outboundAllow) === "listed")).toEqual(listed);
});

test.each(["ntfy.lan", "http://ntfy.lan:80", "*:80", "ntfy.lan:99999"])("OUTBOUND_ALLOW=%s is refused", (value) => {
  expect(() => parseConfig({ OUTBOUND_ALLOW: value })).toThrow(
    /^The setting OUTBOUND_ALLOW\S* must be a list of host:port/,
  );
});
