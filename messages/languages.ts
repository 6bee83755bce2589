import en from "./generated/en";
import { type Catalogue, createTranslator, type Translator } from "./translator";

// Whole catalogues are for the server. A browser is sent only its page's part of one.

export const catalogues = { en: { locale: "en-GB", messages: en } } satisfies Record<string, Catalogue>;

/** For what stays English for everybody: the API's `message`, commands and logs. */
export const english: Translator = createTranslator(catalogues.en);
