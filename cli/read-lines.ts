import { createDecoder } from "@/games/input/json-file";

export const TOO_LONG: unique symbol = Symbol("too long");

/** Lines with any kind of ending, as they arrive. Unlike node:readline, it never holds more than `longest` of one. */
export async function* readLines(
  input: AsyncIterable<Uint8Array>,
  longest: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  let decoder: TextDecoder | undefined;
  let line: string | typeof TOO_LONG = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= createDecoder(chunk);
    const text = decoder.decode(chunk, { stream: true });
    // A chunk can end between the two halves of a Windows line ending.
    const pieces = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    if (text !== "") afterReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      line = line === TOO_LONG || line.length + piece.length > longest ? TOO_LONG : line + piece;
    }
  }
  if (line !== "") yield line;
}
