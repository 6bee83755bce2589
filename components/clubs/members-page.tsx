"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubView } from "@/server/api/types";
import { api } from "../api/client";
import { SharedChannelForm } from "../notifications/shared-channel";
import { AskingButton } from "../ui/action-button";
import { Field } from "../ui/field";
import { goTo } from "../ui/go-to";
import { Section } from "../ui/section";
import { ClubFrame } from "./club-frame";
import { Invite } from "./invite";
import { MemberRow } from "./member-row";

function Channel({ club: { id, channel, isOrganiser } }: { club: ClubView }): ReactNode {
  const t = useWords();
  if (!channel && !isOrganiser) return null;
  return (
    <Section title={t("clubs:channel.title")}>
      <SharedChannelForm
        channel={channel}
        intro={t("clubs:channel.intro")}
        actions={
          isOrganiser
            ? {
                add: (webhook) => api.club.addChannel.mutate({ ...webhook, id }),
                test: () => api.club.testChannel.mutate({ id }),
                remove: () => api.club.removeChannel.mutate({ id }),
              }
            : undefined
        }
      />
    </Section>
  );
}

export function MembersPage({ club }: { club: ClubView }): ReactNode {
  const t = useWords();
  const { id, name, members } = club;
  return (
    <ClubFrame club={club} tab="members">
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="space-y-4">
          <Invite club={club} />
          <Channel club={club} />
        </div>
        <Section title={t("clubs:members.title")}>
          <ul className="divide-y divide-line">
            {members.map((member) => (
              <MemberRow key={member.userId} club={club} member={member} />
            ))}
          </ul>
        </Section>
      </div>
      <div className="flex flex-wrap gap-2">
        {club.isOrganiser && (
          <AskingButton
            question={t("clubs:settings.rename")}
            submit={t("clubs:members.save")}
            body={<Field label={t("clubs:create.name")} name="name" defaultValue={name} autoComplete="off" />}
            action={(field) => api.club.rename.mutate({ id, name: field("name") })}
          >
            {t("clubs:settings.rename")}
          </AskingButton>
        )}
        <AskingButton
          look="danger"
          question={t("clubs:settings.leaveQuestion", { name })}
          submit={t("clubs:settings.leave")}
          body={<p>{t(members.length === 1 ? "clubs:settings.leaveLast" : "clubs:settings.leaveEffect")}</p>}
          action={() => api.club.leave.mutate({ id }).then(() => goTo("/clubs", "replace"))}
        >
          {t("clubs:settings.leave")}
        </AskingButton>
      </div>
    </ClubFrame>
  );
}
