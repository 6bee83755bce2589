import { createReadStream } from "node:fs";

const LINE_FEED = 0x0a;

/** A file's lines, ended by LF or CRLF. Unlike node:readline, it gives up with `tooLong` rather than hold an endless line. */
export async function* readLines(file: string, longestBytes: number, tooLong: Error): AsyncGenerator<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  function add(piece: Buffer): void {
    bytes += piece.length;
    if (bytes > longestBytes) throw tooLong;
    pieces.push(piece);
  }
  function takeLine(): string {
    bytes = 0;
    return Buffer.concat(pieces.splice(0)).toString().replace(/\r$/, "");
  }
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      yield takeLine();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (bytes > 0) yield takeLine();
}
