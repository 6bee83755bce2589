import { LRUCache } from "lru-cache";
import { ImageResponse } from "next/og";
import pLimit from "p-limit";
import type { Translator } from "@/messages/translator";
import type { ResultCard } from "@/server/api/types";
import { PICTURE_SIZE } from "./card-wording";
import { drawResult } from "./picture";

/** On each instance. A picture is about 50 KB. */
const PICTURES = { cached: 100, waiting: 20 } as const;

const pictures = new LRUCache<string, Promise<ArrayBuffer>>({ max: PICTURES.cached });
const oneAtATime = pLimit(1);

/** Null while too many wait to be drawn. A picture is kept by what it shows, so a new name makes a new one. */
export function renderPicture(card: ResultCard, t: Translator): Promise<ArrayBuffer> | null {
  const key = JSON.stringify([card, t.locale]);
  const cached = pictures.get(key);
  if (cached || oneAtATime.pendingCount >= PICTURES.waiting) return cached ?? null;
  // sharp works outside the event loop. Where it is not installed, next/og falls back to its own renderer.
  const picture = oneAtATime(() =>
    new ImageResponse(drawResult(card, t), { ...PICTURE_SIZE, renderer: "sharp" }).arrayBuffer(),
  );
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  return picture;
}
