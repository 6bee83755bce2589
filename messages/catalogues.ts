import en from "./generated/en";
import translations from "./generated/translations";
import { languageOf } from "./locales";
import { type Catalogue, createTranslator, type Translator } from "./translator";

// Whole catalogues are for the server. A browser is sent only its page's part of one.

/** By language, from its first use on. */
export const loadedMessages = new Map<string, Catalogue["messages"]>();
const translators = new Map<string, Translator>();

/** Takes a locale from `pickLocale`. Whatever has no sound translation is in English. */
export function catalogueFor(locale: string): Catalogue {
  const language = languageOf(locale);
  const messages = loadedMessages.get(language) ?? { ...en, ...JSON.parse(translations[language] ?? "{}") };
  loadedMessages.set(language, messages);
  return { locale, messages };
}

export function translatorFor(locale: string): Translator {
  const t = translators.get(locale) ?? createTranslator(catalogueFor(locale));
  translators.set(locale, t);
  return t;
}
