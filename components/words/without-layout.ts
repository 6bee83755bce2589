import fallbacks from "@/messages/generated/fallbacks";
import { LANGUAGE_COOKIE, languageOf, pickLocale } from "@/messages/locales";

/** The few words of the page that stands in for a failed layout, when the server could not say in which language. */
export function guessCatalogue(): { locale: string; json: string } {
  const chosen = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=(\\w+)`).exec(document.cookie)?.[1];
  const locale = pickLocale(chosen, navigator.languages.join());
  return { locale, json: fallbacks[languageOf(locale)] ?? "{}" };
}
