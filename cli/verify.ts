import { RECORD_LIST_KIND, verifyFile } from "@/games/record";
import { english } from "@/messages/languages";
import { readText } from "./read-file";

export async function runVerify(file: string, commitment: string | undefined): Promise<void> {
  const work = verifyFile(await readText(file, RECORD_LIST_KIND), commitment);
  let step = work.next();
  while (!step.done) step = work.next();
  const { holds, summary, records } = step.value;
  for (const record of records) (record.holds ? console.log : console.error)(english(record.text));
  const sentences = summary.map((sentence) => english(sentence)).join("\n");
  if (!holds) throw new Error(sentences);
  console.log(sentences);
}
