import { expect, test } from "vitest";
import { splitList } from "./split-list";

const [A, B] = ["ann@example.com", "bob@example.org"];
const SEPARATORS = [
  ",",
  ", ",
  ";",
  "\n",
  "\r\n",
  "\t",
  "|",
  "/",
  " / ",
  "&",
  " & ",
  "+",
  " + ",
  "，",
  "、",
  " • ",
  " · ",
];

test.each(SEPARATORS)("%j separates names, and addresses", (separator) => {
  expect(splitList(`Ann Lee${separator}Bob${separator}`)).toEqual(["Ann Lee", "Bob"]);
  expect(splitList(A + separator + B)).toEqual([A, B]);
});

test.each([
  `${A} ${B}`,
  `${A}\u00a0${B}`,
  `${A} - ${B}`,
  `<${A}><${B}>`,
  `${A} Bob Ray <${B}>`,
  `Ann Lee <${A}>, Bob Ray <${B}>`,
  `Ann Lee <${A}> Bob Ray <${B}>`,
  `"Lee, Ann" <${A}>, "Ray, Bob" <${B}>`,
  `Lee, Ann <${A}>; Ray, Bob <${B}>`,
  `Lee, Ann (Sales) <${A}>; Ray, Bob <${B}>;`,
  `Ann Lee (Sales) <${A}>, Bob Ray (he/him) <${B}>`,
  `'Ann Lee' <${A}>; 'Bob Ray' <${B}>`,
  `Ann Lee (${A}), Bob Ray (${B})`,
  `${A} (Ann Lee), ${B} (Bob Ray)`,
  `To: Ann <${A}>\nCc: ${B}`,
  `mailto:${A} <mailto:${B}>`,
  `["${A}", "${B}"]`,
  `['${A}', '${B}']`,
  `“${A}”, ‘${B}’`,
  `1. ${A}\n2) ${B}\n`,
  `- ${A}\n* ${B}`,
  `${A}, ${B}.`,
  `\ufeff\u202a${A}\u202c, \u200e${B}\u200b`,
])("%j holds two addresses", (pasted) => {
  expect(splitList(pasted)).toEqual([A, B]);
});

test.each([
  [`Cy, Ann <${A}>`, ["Cy", A]],
  [`Cy Young ${A} Di`, ["Cy Young", A, "Di"]],
  [`"${A}" <${A}>`, [A]],
  ["@cy, @Di", ["cy", "Di"]],
  ["1. Cy\n2. Di", ["Cy", "Di"]],
  ["ann+games@example.com", ["ann+games@example.com"]],
  ["r&d@example.com", ["r&d@example.com"]],
  ["tom&ann@example.com & Jan ‘t Hart", ["tom&ann@example.com", "Jan ‘t Hart"]],
  [`ben@bücher.example/${A}`, ["ben@bücher.example", A]],
  ["ben@bücher.example (Ben Ray), Marcel·la", ["ben@bücher.example", "Marcel·la"]],
  ["Ben Ray <ben@bücher.example>; محمد\u200cعلی", ["ben@bücher.example", "محمد\u200cعلی"]],
  [`\`${A}\``, [A]],
  [" ,;\n", []],
])("%j holds %j", (pasted, entries) => {
  expect([...new Set(splitList(pasted))]).toEqual(entries);
});
