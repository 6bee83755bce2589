import format, { type CompiledMessage, type FormatValues } from "@eloqnt/icu-minify/format";
import type { Key, Message, ParamsOf, Text } from "./message";
import { playerName } from "./player-name";

/** A language's messages, or the part of them that one page needs. */
export interface Catalogue {
  /** For `Intl`. */
  readonly locale: string;
  readonly messages: Readonly<Partial<Record<Key, CompiledMessage>>>;
}

export interface Translator {
  <K extends Key>(key: K, ...params: ParamsOf<K>): string;
  (message: Message): string;
  /** For a message with tags: its text, and whatever each tag's function made, in order. */
  parts(key: Key, params: object): unknown[];
  list(items: readonly string[], type?: Intl.ListFormatType): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** A player's name as the API gives it, with the site's own words in it translated. Parameters and lists get this unasked. */
  player(name: string): string;
  /** Such as `es-MX`, for `Intl`. */
  readonly locale: string;
  /** Such as `es`. */
  readonly language: string;
}

/** Making an `Intl` formatter costs far more than using one. */
function reused<Args extends unknown[], Formatter>(
  Make: new (...args: Args) => Formatter,
): (...args: Args) => Formatter {
  const made = new Map<string, Formatter>();
  return (...args) => {
    const id = JSON.stringify(args);
    const formatter = made.get(id) ?? new Make(...args);
    made.set(id, formatter);
    return formatter;
  };
}

const getListFormat = reused(Intl.ListFormat);
const formatters = {
  getDateTimeFormat: reused(Intl.DateTimeFormat),
  getNumberFormat: reused(Intl.NumberFormat),
  getPluralRules: reused(Intl.PluralRules),
};

const isMessage = (value: unknown): value is Message => typeof value === "object" && value !== null && "key" in value;

export const translateText = (t: Translator, text: Text): string => (typeof text === "string" ? text : t(text));

export function createTranslator({ locale, messages }: Catalogue): Translator {
  const list: Translator["list"] = (items, type = "conjunction") =>
    getListFormat(locale, { type }).format(items.map(player));

  function resolve(value: unknown): unknown {
    if (Array.isArray(value)) return list(value.map((item) => String(resolve(item))));
    if (typeof value === "string") return player(value);
    return isMessage(value) ? translate(value) : value;
  }

  function player(name: string): string {
    const text = playerName(name);
    return typeof text === "string" ? text : translate(text);
  }

  function parts(key: Key, params: object = {}): unknown[] {
    // A stored message may name a key that a later release has dropped.
    const compiled = messages[key] ?? key;
    if (typeof compiled === "string") return [compiled];
    const values: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(params)) values[name] = resolve(value);
    const made = format<unknown>(compiled, locale, values as FormatValues, { formatters });
    return Array.isArray(made) ? made : [made];
  }

  function translate(what: Key | Message, params?: object): string {
    return (typeof what === "string" ? parts(what, params) : parts(what.key, what.params)).join("");
  }

  const number: Translator["number"] = (value, options) => formatters.getNumberFormat(locale, options).format(value);
  return Object.assign(translate, { parts, list, number, player, locale, language: locale.replace(/-.*/, "") });
}
