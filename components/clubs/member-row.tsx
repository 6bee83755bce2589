import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { ClubView } from "@/server/api/types";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Checkbox } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { LocalTime } from "../ui/local-time";

interface MemberProps {
  readonly club: ClubView;
  readonly member: ClubView["members"][number];
}

function ManageMember({ club: { id, members }, member, onClose }: MemberProps & { onClose(): void }): ReactNode {
  const t = useWords();
  // Only what differs from the dialog's first state is sent, since another organiser may be at work too.
  const [shown] = useState(member);
  const { userId, name } = member;
  const isOnlyOrganiser = shown.isOrganiser && !members.some((other) => other.isOrganiser && other.userId !== userId);
  function save(field: Fields): Promise<void> {
    const changed = (key: "isOrganiser" | "isHelped"): boolean | undefined =>
      (field(key) !== "") === shown[key] ? undefined : !shown[key];
    return api.club.setMember
      .mutate({ id, userId, isOrganiser: changed("isOrganiser"), isHelped: changed("isHelped") })
      .then(onClose);
  }
  return (
    <Dialog title={t.player(name)} onClose={onClose}>
      <Form submit={t("clubs:members.save")} action={save}>
        {isOnlyOrganiser ? (
          <input type="hidden" name="isOrganiser" value="on" />
        ) : (
          <Checkbox
            name="isOrganiser"
            defaultChecked={shown.isOrganiser}
            label={t("clubs:members.organiser")}
            hint={t("clubs:members.organiserHint")}
          />
        )}
        <Checkbox
          name="isHelped"
          defaultChecked={shown.isHelped}
          label={t("clubs:members.helped")}
          hint={t("clubs:members.helpedHint")}
        />
      </Form>
      {!member.isYou && (
        <AskingButton
          look="danger"
          className="w-full"
          question={t("clubs:members.removeQuestion", { name })}
          submit={t("clubs:members.remove")}
          body={<p>{t("clubs:members.removeEffect")}</p>}
          action={() => api.club.remove.mutate({ id, userId })}
        >
          {t("clubs:members.remove")}
        </AskingButton>
      )}
    </Dialog>
  );
}

export function MemberRow({ club, member }: MemberProps): ReactNode {
  const t = useWords();
  const [isManaging, setIsManaging] = useState(false);
  const { name } = member;
  // A guest who has lost their browser joins again, and an organiser must see which of the two is the old one.
  const hasNamesake = club.members.some((other) => other !== member && other.name === name);
  return (
    <li className="flex items-center gap-3 py-2">
      <Avatar name={name} />
      <div className="min-w-0 grow">
        <p className="font-bold">{member.isYou ? t("clubs:members.you", { name }) : t.player(name)}</p>
        <p className="flex flex-wrap gap-x-3 text-sm text-muted">
          {member.isOrganiser && <span>{t("clubs:members.organiser")}</span>}
          {member.isHelped && <span>{t("clubs:members.helped")}</span>}
          {hasNamesake && (
            <span>{t.rich("clubs:members.joined", { time: () => <LocalTime at={member.joinedAt} /> })}</span>
          )}
        </p>
      </div>
      {club.isOrganiser && (
        <Button
          look="quiet"
          className="shrink-0"
          aria-label={t("clubs:members.manageNamed", { name })}
          onClick={() => setIsManaging(true)}
        >
          {t("clubs:members.manage")}
        </Button>
      )}
      {isManaging && <ManageMember club={club} member={member} onClose={() => setIsManaging(false)} />}
    </li>
  );
}
