"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Field } from "../ui/field";
import { FileButton, readFile } from "../ui/files";
import { Waiting } from "../ui/loaded";
import { ErrorNotice, Notice } from "../ui/notice";

export function RecordChecker(): ReactNode {
  const [commitment, setCommitment] = useState("");
  const { mutate, isPending, error, data } = useMutation({
    async mutationFn(file: File) {
      const { describeVerified, RECORD_KIND, verifyRecord } = await import("@/games/record/public");
      return describeVerified(verifyRecord(await readFile(file, RECORD_KIND), commitment.trim() || undefined));
    },
  });
  return (
    <>
      <p>Your browser deals the match again from its seed, and plays every move. The file is sent nowhere.</p>
      <Field
        label="The seal that you noted at the start"
        hint="Optional. It shows that the deal was fixed before you joined."
        required={false}
        value={commitment}
        onChange={({ target }) => setCommitment(target.value)}
      />
      <FileButton label="Choose a record" onFile={mutate} />
      {isPending && <Waiting />}
      <ErrorNotice error={error} />
      {data && <Notice tone="good">{data}</Notice>}
    </>
  );
}
