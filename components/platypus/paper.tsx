import type { ReactNode } from "react";
import { useWords } from "#words";
import { colourOf, type Face, makeTileSet, type Rules, wordName, wordOf } from "@/games/platypus/public";
import { message } from "@/messages/message";
import type { PaperGame } from "../paper/paper-game";
import { Frame, INK, Label, paintOf } from "../paper/piece-parts";
import { COLOUR_ART, GLYPHS } from "./art";
import { PaperRules } from "./paper-rules";
import { Platypus } from "./platypus";

const TILE = { width: 35, height: 35 };
const WATER = "#cdeceb";

/** Black on white, with the colour as a shape and by name, so that nothing is lost without coloured ink. */
function Front({ face }: { face: Face }): ReactNode {
  const t = useWords();
  const { shape, background } = COLOUR_ART[colourOf(face)];
  const paint = paintOf(background);
  return (
    <>
      <Frame piece={TILE} colour={paint} />
      <g stroke={INK} strokeLinecap="round" strokeLinejoin="round">
        <path d={shape} transform="translate(5.5 5.5) scale(.46)" fill={paint} strokeWidth={0.8} />
        <path d={GLYPHS[wordOf(face)]} transform="translate(18.5 5.5) scale(.46)" fill="none" strokeWidth={2.2} />
      </g>
      <Label x={17.5} y={24.8} width={27} size={7.5} text={t(wordName(wordOf(face)))} />
      <Label x={17.5} y={29.8} width={27} size={3.8} text={t(`platypus:colour.${colourOf(face)}`)} />
    </>
  );
}

function Emblem(): ReactNode {
  return (
    <g transform="translate(7 7) scale(.21)">
      <circle cx={50} cy={50} r={58} fill={WATER} />
      <Platypus />
    </g>
  );
}

export const platypusPaper: PaperGame<Rules, Face> = {
  piece: TILE,
  listFaces: makeTileSet,
  describePieces: (count) => message("platypus-paper:pieces", { count }),
  Front,
  back: { ground: WATER, lines: "#5fb0b3", Emblem },
  Rules: PaperRules,
};
