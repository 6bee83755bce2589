import type { ReactNode } from "react";
import { useWords } from "#words";
import { BackDrawing, Backs } from "./backs";
import { CutMarks } from "./cut-marks";
import { AREA, behind, type Placed } from "./layout";
import type { PaperGame } from "./paper-game";
import { INK, RainbowPaint } from "./piece-parts";

function Side({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="paper-side">
      <svg role="img" aria-label={label} viewBox={`0 0 ${AREA.width} ${AREA.height}`}>
        {children}
      </svg>
    </div>
  );
}

interface SheetsProps {
  readonly game: PaperGame;
  readonly sheets: readonly (readonly Placed[])[];
  /** Names the game and the version, so that the sheets of two prototypes are not mixed up. */
  readonly title: string;
}

/** Each sheet's front and then its back. Every drawing is sent once, however many pieces have it. */
export function Sheets({ game, sheets, title }: SheetsProps): ReactNode {
  const t = useWords();
  const faces = [...new Set(sheets.flat().map(({ face }) => face))];
  const idOf = (face: string): string => `paper-face-${faces.indexOf(face)}`;
  return (
    <div className="paper-sheets">
      <svg aria-hidden className="absolute size-0">
        <defs>
          <RainbowPaint />
          <BackDrawing game={game} />
          {faces.map((face) => (
            <g key={face} id={idOf(face)}>
              <game.Front face={face} />
            </g>
          ))}
        </defs>
      </svg>
      {sheets.flatMap((places, index) => {
        const numbers = { sheet: index + 1, sheets: sheets.length };
        return [
          <Side key={`front ${index}`} label={t("paper:sheet.front", numbers)}>
            <text x={AREA.width / 2} y={3} textAnchor="middle" fontSize={2.8} fill={INK}>
              {t("paper:sheet.caption", { title, ...numbers })}
            </text>
            <CutMarks places={places} piece={game.piece} />
            {places.map(({ face, x, y }) => (
              <use key={`${x} ${y}`} href={`#${idOf(face)}`} x={x} y={y} />
            ))}
          </Side>,
          <Side key={`back ${index}`} label={t("paper:sheet.back", numbers)}>
            <Backs places={places.map((place) => behind(place, game.piece))} game={game} />
          </Side>,
        ];
      })}
    </div>
  );
}
