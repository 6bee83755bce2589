import Link from "next/link";
import { type ReactNode, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { saveFile } from "../ui/files";
import { Section } from "../ui/section";

export function FairDeal({
  match: { id, commitment, seed },
  shareCode,
}: {
  match: MatchView;
  shareCode?: string;
}): ReactNode {
  const download = async (): Promise<void> =>
    saveFile(`afterimage-${id}.json`, JSON.stringify(await api.match.export.query({ id, shareCode })));
  return (
    <Section title="A fair deal">
      <p className="text-sm">
        The seal <code className="break-all text-muted">{commitment}</code> was shown from the start. It is the SHA-256
        of the seed <code className="break-all text-muted">{seed}</code>, from which the whole deal follows.
      </p>
      <div className="flex flex-wrap items-center gap-3">
        <ActionButton action={download}>Download the record</ActionButton>
        <Link href="/check" prefetch={false} className="link">
          Check a record
        </Link>
      </div>
    </Section>
  );
}

export function Sharing({ match }: { match: MatchView }): ReactNode {
  const { id } = match;
  const [code, setCode] = useState(match.shareCode);
  const toggle = async (): Promise<void> =>
    setCode((await api.match.share.mutate({ id, isShared: code === null })).shareCode);
  return (
    <Section title="Sharing">
      {code ? (
        <CopyField
          label="Link to this replay"
          text={`{site}/m/${id}/replay?share=${code}`}
          hint="Anybody with it can see the replay and the review, but not the chat."
        />
      ) : (
        <p>A link lets anybody see this replay, with no account.</p>
      )}
      <div className="flex flex-wrap gap-2">
        <ActionButton action={toggle}>{code ? "Revoke the link" : "Share by a link"}</ActionButton>
      </div>
    </Section>
  );
}
