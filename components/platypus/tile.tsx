import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { colourOf, type Face, wordName, wordOf } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import { TileFace } from "./tile-art";

export const faceName = (face: Face): Message =>
  message(`platypus:face.${colourOf(face)}`, { word: wordName(wordOf(face)) });

/** A face-up tile that is only there to be looked at. */
export function Tile({ face, className = "w-10" }: { face: Face; className?: string }): ReactNode {
  const t = useWords();
  return (
    <span role="img" aria-label={t(faceName(face))} className={clsx("block shrink-0", className)}>
      <TileFace face={face} />
    </span>
  );
}

export function Tiles({ faces, className }: { faces: readonly Face[]; className?: string }): ReactNode {
  return (
    <span className="flex flex-wrap gap-0.5">
      {faces.map((face, index) => (
        <Tile key={index} face={face} className={className} />
      ))}
    </span>
  );
}
