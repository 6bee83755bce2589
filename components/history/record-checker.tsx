"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { FileVerdict, Verdict } from "@/games/record/public";
import { Disclosure } from "../ui/disclosure";
import { Field } from "../ui/field";
import { FileButton, readFile } from "../ui/files";
import { Waiting } from "../ui/loaded";
import { ErrorNotice, Notice } from "../ui/notice";

const SLICE_MS = 30;

async function checkFile(file: File, seal: string, signal: AbortSignal): Promise<FileVerdict> {
  const { RECORD_LIST_KIND, verifyFile } = await import("@/games/record/public");
  const work = verifyFile(await readFile(file, RECORD_LIST_KIND), seal.trim() || undefined);
  for (let pausedAt = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - pausedAt < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    pausedAt = performance.now();
  }
}

function Verdicts({ verdicts }: { verdicts: readonly Verdict[] }): ReactNode {
  const t = useWords();
  return (
    <ul className="space-y-1 text-sm wrap-anywhere">
      {verdicts.map(({ text }, index) => (
        <li key={index}>{t(text)}</li>
      ))}
    </ul>
  );
}

export function RecordChecker(): ReactNode {
  const t = useWords();
  const [seal, setSeal] = useState("");
  const [chosen, setChosen] = useState<{ file: File; at: number }>();
  // The verdict belongs to one file and one seal, so a change of either takes it away and checks again.
  const { data, error, isFetching } = useQuery({
    queryKey: ["record check", chosen?.at, seal],
    queryFn: chosen ? ({ signal }) => checkFile(chosen.file, seal, signal) : skipToken,
    staleTime: "static",
    gcTime: 0,
    retry: false,
    networkMode: "always",
  });
  return (
    <>
      <p>{t("check:page.intro")}</p>
      <Field
        label={t("check:page.seal")}
        hint={t("check:page.sealHelp")}
        required={false}
        autoCapitalize="none"
        spellCheck={false}
        value={seal}
        onChange={({ target }) => setSeal(target.value)}
      />
      <FileButton label={t("check:page.choose")} onFile={(file) => setChosen({ file, at: performance.now() })} />
      {chosen && <p className="text-sm text-muted wrap-anywhere">{t("check:page.file", { name: chosen.file.name })}</p>}
      {isFetching && <Waiting />}
      <ErrorNotice error={error} />
      {data && (
        <Notice tone={data.holds ? "good" : "bad"}>
          {data.summary.map((sentence) => (
            <p key={sentence.key}>{t(sentence)}</p>
          ))}
          {!data.holds && <Verdicts verdicts={data.records.filter(({ holds }) => !holds)} />}
        </Notice>
      )}
      {data && data.records.length > 0 && (
        <Disclosure title={t("check:page.each")}>
          <Verdicts verdicts={data.records} />
        </Disclosure>
      )}
    </>
  );
}
