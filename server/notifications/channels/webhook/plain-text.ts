const ZERO_WIDTH_SPACE = "\u200b";

/** At most so many characters, never cutting one in half. */
export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length <= most ? text : `${characters.slice(0, most - 1).join("")}…`;
}

/**
 * Chat apps turn `example.com` into a link and `@everyone` into a ping by themselves, whatever is escaped. An invisible
 * space inside each stops that. Line breaks go, so that a name cannot pose as a line of the site's own.
 */
export const defuse = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/@|:(?=\S)|(?<=\S)[.。．｡](?=[^\s.])/g, `$&${ZERO_WIDTH_SPACE}`);

/** Headings, quotes and lists count only at the start of a line. */
export const escapeDiscord = (text: string): string =>
  text.replace(/[\\*_~`|<>[\]]/g, "\\$&").replace(/^(\s*)([#-])/gm, "$1\\$2");

export const escapeSlack = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
