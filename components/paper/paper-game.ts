import type { ComponentType } from "react";
import type { Message } from "@/messages/message";
import type { Size } from "./layout";

/** What a game needs to be played at a table. Its drawings are SVG, in millimetres from a piece's top left corner. */
export interface PaperGame<Rules = unknown, Face extends string = string> {
  /** Multiples of 5, so that the pattern on the backs repeats exactly. */
  readonly piece: Size;
  /** One entry for each piece, with equal faces together. */
  listFaces(rules: Rules): readonly Face[];
  describePieces(count: number): Message;
  readonly Front: ComponentType<{ readonly face: Face }>;
  /** The emblem keeps 4 mm from every edge, so that no cut touches it. */
  readonly back: { readonly ground: string; readonly lines: string; readonly Emblem: ComponentType };
  readonly Rules: ComponentType<{ readonly rules: Rules; readonly mostSeats: number }>;
}
