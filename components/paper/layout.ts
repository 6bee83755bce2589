// All measures are in millimetres, from the top left of the printed area.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Placed extends Point {
  readonly face: string;
}

/** It fits both papers, and is centred on either, so a sheet has one layout. paper.css has these measures too. */
export const AREA: Size = { width: 190, height: 265 };
/** What is left for pieces, inside the cut marks and the caption. */
const ROOM: Size = { width: 180, height: 245 };

/** Where a piece's back is printed, for a sheet that is turned over its long edge. */
export const behind = ({ x, y }: Point, piece: Size): Point => ({ x: AREA.width - x - piece.width, y });

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Deals the pieces round the sheets like cards. A printer shifts each sheet a little differently, and if one sheet
 * held all of a kind, that shift would mark their backs. The sheet on which a round starts follows no cycle, so that
 * it cannot fall into step with the colours.
 */
function sheetOf(index: number, sheetCount: number): number {
  const round = Math.floor(index / sheetCount);
  return (index + Math.floor(round * GOLDEN_RATIO * sheetCount)) % sheetCount;
}

/** Each sheet's pieces, row by row. */
export function layOut(faces: readonly string[], piece: Size): Placed[][] {
  const columns = Math.floor(ROOM.width / piece.width);
  const rows = Math.floor(ROOM.height / piece.height);
  const left = (AREA.width - columns * piece.width) / 2;
  const top = (AREA.height - rows * piece.height) / 2;
  const sheetCount = Math.ceil(faces.length / (columns * rows));
  return Array.from({ length: sheetCount }, (_, sheet) =>
    faces
      .filter((_face, index) => sheetOf(index, sheetCount) === sheet)
      .map((face, index) => ({
        face,
        x: left + (index % columns) * piece.width,
        y: top + Math.floor(index / columns) * piece.height,
      })),
  );
}
