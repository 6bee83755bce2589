import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { useSendsMail } from "./mail-promise";
import { useGuestMail } from "./use-guest-mail";

const b = (text: ReactNode): ReactNode => <strong className="wrap-anywhere">{text}</strong>;

/** Lets a guest who came from an emailed invitation start or stop emails to that address. Others see nothing. */
export function GuestMail(): ReactNode {
  const t = useWords();
  const mail = useGuestMail();
  const sendsMail = useSendsMail();
  if (!mail || !(sendsMail || mail.isOn)) return null;
  const { email, isOn, isUnsubscribed } = mail;
  const state = isUnsubscribed ? "unsubscribed" : isOn ? "on" : "offer";
  const stop = isUnsubscribed ? t("guest-mail:forget") : t("guest-mail:stop");
  return (
    <div className="space-y-2">
      <p aria-live="polite">{t.rich(`guest-mail:${state}`, { email, b })}</p>
      {(isOn || !isUnsubscribed) && (
        <ActionButton look={isOn ? "secondary" : "primary"} action={() => api.guestMail.set.mutate({ wanted: !isOn })}>
          {isOn ? stop : t("guest-mail:start")}
        </ActionButton>
      )}
    </div>
  );
}
