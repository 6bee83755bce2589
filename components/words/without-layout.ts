import fallbacks from "@/messages/generated/fallbacks";
import { LANGUAGE_COOKIE, languageOf, pickLocale } from "@/messages/locales";
import type { Catalogue } from "@/messages/translator";

/** The few words of the page that stands in for a failed layout, when the server could not say in which language. */
export function guessCatalogue(): Catalogue {
  const chosen = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=(\\w+)`).exec(document.cookie)?.[1];
  const locale = pickLocale(chosen, navigator.languages.join());
  return { locale, messages: JSON.parse(fallbacks[languageOf(locale)] ?? "{}") };
}
