import { LANGUAGES } from "../messages/locales";
import { fail, root } from "./lib/run.js";
import { checkTranslations, listTranslations } from "./lib/words/translations.js";

const offered = Object.keys(LANGUAGES).filter((language) => language !== "en");
const asked = process.argv.slice(2);
const unlisted = asked.length > 0 ? [] : listTranslations(root).filter((folder) => !offered.includes(folder));
const faults = [
  ...unlisted.map((folder) => `messages/${folder} has no line in messages/locales.ts.`),
  ...checkTranslations(root, asked.length > 0 ? asked : offered),
];
if (faults.length > 0) fail(faults.join("\n"));
