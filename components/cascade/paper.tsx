import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Face, Rules } from "@/games/cascade/public";
import { message } from "@/messages/message";
import type { PaperGame } from "../paper/paper-game";
import { Frame, INK, Label, paintOf } from "../paper/piece-parts";
import { ART } from "./art";
import { faceName } from "./face-name";
import { makeDeck } from "./paper-deck";
import { PaperRules } from "./paper-rules";

const CARD = { width: 45, height: 30 };
const DUSK = "#e2dcfa";

/** The shape has an outline and a name, so that nothing is lost without coloured ink. */
function Front({ face }: { face: Face }): ReactNode {
  const t = useWords();
  const { shape, background } = ART[face];
  const paint = paintOf(background);
  return (
    <>
      <Frame piece={CARD} colour={paint} />
      <path
        d={shape}
        transform="translate(15 4.8) scale(.625)"
        fill={paint}
        fillRule="evenodd"
        stroke={INK}
        strokeWidth={0.7}
        strokeLinejoin="round"
      />
      <Label x={22.5} y={25} width={36} size={4.5} text={t(faceName(face))} />
    </>
  );
}

function Emblem(): ReactNode {
  return (
    <g transform="translate(22.5 15)">
      <circle r={10} fill={DUSK} />
      <path
        d="m-4.5-5.5 4.5 3 4.5-3m-9 4 4.5 3 4.5-3m-9 4 4.5 3 4.5-3"
        fill="none"
        stroke="#4b3aa6"
        strokeWidth={1.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}

export const cascadePaper: PaperGame<Rules, Face> = {
  piece: CARD,
  listFaces: makeDeck,
  describePieces: (count) => message("cascade-paper:pieces", { count }),
  Front,
  back: { ground: DUSK, lines: "#9d8fe6", Emblem },
  Rules: PaperRules,
};
