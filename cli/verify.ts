import { describeVerified, RECORD_KIND, verifyRecord } from "@/games/record";
import { readText } from "./read-file";

export async function runVerify(file: string, commitment: string | undefined): Promise<void> {
  console.log(describeVerified(verifyRecord(await readText(file, RECORD_KIND), commitment)));
}
