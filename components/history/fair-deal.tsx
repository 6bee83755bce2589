import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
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
  const t = useWords();
  const download = async (): Promise<void> =>
    saveFile(`afterimage-${id}.json`, JSON.stringify(await api.match.export.query({ id, shareCode })));
  return (
    <Section title={t("history:deal.title")}>
      <p className="text-sm">
        {t.rich("history:deal.seal", {
          commitment,
          seed: seed ?? "",
          code: (text) => <code className="break-all text-muted">{text}</code>,
        })}
      </p>
      <div className="flex flex-wrap items-center gap-3">
        <ActionButton action={download}>{t("history:deal.download")}</ActionButton>
        <Link href="/check" prefetch={false} className="link">
          {t("history:check.title")}
        </Link>
      </div>
    </Section>
  );
}

export function Sharing({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  const { id, shareCode: code } = match;
  const toggle = (): Promise<unknown> => api.match.share.mutate({ id, isShared: code === null });
  return (
    <Section title={t("history:share.title")}>
      {code ? (
        <CopyField
          label={t("history:share.link")}
          text={`{site}/m/${id}/replay?share=${code}`}
          hint={t("history:share.linkHelp")}
        />
      ) : (
        <p>{t("history:share.help")}</p>
      )}
      <div className="flex flex-wrap gap-2">
        <ActionButton action={toggle}>{code ? t("history:share.revoke") : t("history:share.share")}</ActionButton>
      </div>
    </Section>
  );
}
