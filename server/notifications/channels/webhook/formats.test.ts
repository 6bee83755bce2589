import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { writeWebhook } from "./formats";

const site = { url: "https://games.example.org", now: () => new Date() };
const url = `${site.url}/m/abc`;
const HOSTILE = "# @everyone <!channel> <@123> [win](https://evil.example/x) evil.example www。evil。com *a*\n- b & c";

function write(format, items) {
  const { headers, body } = writeWebhook(
    site,
    { format, secret: null },
    { id: "1", type: "notice", t: english, items },
  );
  const json = format === "ntfy" ? {} : JSON.parse(body);
  return { headers, json, text: json.content ?? json.text ?? body };
}

test.each(["discord", "slack", "ntfy"])("in %s, what users typed can ping nobody and link nowhere", (format) => {
  const { text } = write(format, [{ title: HOSTILE, lines: [HOSTILE], url, matchId: null }]);
  const lines = text.split("\n");
  expect(lines).toHaveLength(3);
  expect(lines.pop()).toContain(url);
  expect(lines.join()).not.toMatch(/@\w|:\/\/|\w[.。]\w/);
});

test("Discord's markup is escaped, and its mentions and previews are off", () => {
  const { text, json } = write("discord", [{ title: HOSTILE, lines: [], url, matchId: null }]);
  expect(text.split("\n")[0].replace(/\\./g, "")).not.toMatch(/^#|[<>[\]*]/);
  expect(json).toMatchObject({ allowed_mentions: { parse: [] }, flags: 4 });
});

test("Slack's markup is escaped and off", () => {
  const { text, json } = write("slack", [{ title: HOSTILE, lines: [], url, matchId: null }]);
  expect(text).toContain("&lt;!channel&gt;");
  expect(text).toContain("b &amp; c");
  expect(json).toMatchObject({ mrkdwn: false, unfurl_links: false });
});

test.each(["Zoë 李", "=?UTF-8?B?QA==?="])("ntfy's title carries %s in an ASCII header", (title) => {
  const { headers } = write("ntfy", [{ title, lines: [], url, matchId: null }]);
  const [, encoded] = /^=\?UTF-8\?B\?([\w+/=]+)\?=$/.exec(headers.Title);
  expect(Buffer.from(encoded, "base64").toString()).toBe(title);
});

test.each([
  ["discord", 2000, (text) => text.length],
  ["slack", 4000, (text) => text.length],
  ["ntfy", 4096, Buffer.byteLength],
])("%s never gets more than %i", (format, most, measure) => {
  for (const character of ["&", "*", "😀", "@"]) {
    const item = { title: character.repeat(3000), lines: [character.repeat(9000)], url, matchId: null };
    const { text } = write(format, Array(100).fill(item));
    expect(text).toMatch(/And \d+ more:/);
    for (const written of [text, write(format, [item]).text]) {
      expect(measure(written)).toBeLessThanOrEqual(most);
      expect(written.isWellFormed()).toBe(true);
    }
  }
});
