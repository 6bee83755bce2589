import en from "./generated/en";
import { DEFAULT_LOCALE } from "./locales";
import { createTranslator, type Translator } from "./translator";

/** For what stays English for everybody: the API's `message`, commands and logs. The others are in catalogues.ts. */
export const english: Translator = createTranslator({ locale: DEFAULT_LOCALE, messages: en });
