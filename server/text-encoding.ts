/** UTF-8, or the UTF-16 that Windows PowerShell redirects into. The decoder drops the byte-order mark. */
export function createDecoder([first]: Uint8Array): TextDecoder {
  // Neither byte ever occurs in UTF-8.
  return new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8");
}
