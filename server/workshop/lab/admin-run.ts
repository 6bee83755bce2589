import { z } from "zod";
import { translateReport, translateSweep } from "@/games/lab";
import type { Text } from "@/messages/message";
import { type Translator, translateText } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import { LabStatus } from "@/server/platform/db/generated/enums";
import { noSuchRun } from "./change-run";
import type { LabResult } from "./task";

/** What `admin.labRun` gives: whole reports, where `lab.get` sets them side by side. A run that waits is `running`. */
export const adminRun = z.object({
  id: z.string(),
  status: z.enum(LabStatus),
  progress: z.number(),
  result: z.custom<LabResult | null>(),
});

function translateResult(t: Translator, result: LabResult<Text>): LabResult {
  switch (result.type) {
    case "simulate":
      return {
        type: "simulate",
        draft: translateReport(t, result.draft),
        current: result.current && translateReport(t, result.current),
        real: result.real && translateReport(t, result.real),
      };
    case "sweep":
      return { type: "sweep", sweep: translateSweep(t, result.sweep) };
    case "error":
      return { type: "error", message: translateText(t, result.message) };
    default:
      return result;
  }
}

export async function getAdminRun(db: Db, t: Translator, id: string): Promise<z.infer<typeof adminRun>> {
  const run = await db.labRun.findUnique({ where: { id } });
  if (!run) throw noSuchRun();
  const result = run.result as LabResult<Text> | null;
  return { ...run, result: result && translateResult(t, result) };
}
