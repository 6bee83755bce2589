import { afterEach, expect, test, vi } from "vitest";
import { english } from "@/messages/languages";
import { renderPicture } from "./render-picture";

afterEach(() => vi.unstubAllGlobals());

const cardOf = (names) => ({
  game: "platypus",
  title: "Platypus",
  level: null,
  players: names.map((name, seat) => ({ name, seat, points: 9, isWinner: seat === 0, hasLeft: false, recall: 0.5 })),
});

test("no character makes the picture fetch a font or an emoji", async () => {
  const fetched = [];
  const realFetch = fetch;
  vi.stubGlobal("fetch", (address) => {
    if (String(address).startsWith("data:")) return realFetch(address);
    fetched.push(decodeURIComponent(address));
    return Promise.reject(new Error("This test allows no request."));
  });
  const ranges = [0x20, 0x300, 0x2000].flatMap((from) => Array.from({ length: 0x300 }, (_, index) => from + index));
  const card = { ...cardOf(["明子", "🦆", "<img src=x>", "Zoë"]), title: String.fromCodePoint(...ranges) };
  const png = Buffer.from(await renderPicture(card, english));
  expect(fetched).toEqual([]);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
});

test("the same result is drawn once", async () => {
  const picture = renderPicture(cardOf(["Ann", "Bob"]), english);
  expect(renderPicture(cardOf(["Ann", "Bob"]), english)).toBe(picture);
  await picture;
});
