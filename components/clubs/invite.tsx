"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubView } from "@/server/api/types";
import { api } from "../api/client";
import { ReachNotice } from "../lobby/reach-notice";
import { AskingButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { QrCode } from "../ui/qr-code";
import { Section } from "../ui/section";
import { ShareButton } from "../ui/share-button";

export function Invite({ club: { id, name, inviteCode, isOrganiser } }: { club: ClubView }): ReactNode {
  const t = useWords();
  const path = `/clubs/join/${inviteCode}`;
  return (
    <Section title={t("clubs:invite.title")}>
      <QrCode url={path} label={t("clubs:invite.qr")} />
      <CopyField key={path} label={t("clubs:invite.label")} text={`{site}${path}`} hint={t("clubs:invite.hint")} />
      <div className="flex flex-wrap gap-2">
        <ShareButton look="primary" text={t("clubs:invite.text", { name })} url={path} />
        {isOrganiser && (
          <AskingButton
            question={t("clubs:invite.renewQuestion")}
            submit={t("clubs:invite.renew")}
            body={<p>{t("clubs:invite.renewEffect")}</p>}
            action={() => api.club.renewLink.mutate({ id })}
          >
            {t("clubs:invite.renew")}
          </AskingButton>
        )}
      </div>
      {isOrganiser && <ReachNotice isLinkOnly />}
    </Section>
  );
}
