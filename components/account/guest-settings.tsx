import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { ChannelSettings } from "../notifications/channel-settings";
import { Page, Section } from "../ui/section";
import { GuestNameForm } from "./guest-name-form";
import { GuestNotice } from "./guest-notice";
import { MailTiming } from "./mail-timing";
import { SessionList } from "./session-list";

/** What a guest sees in place of the account page. */
export function GuestSettings({ account }: { account: AccountView }): ReactNode {
  const t = useWords();
  return (
    <div className="mx-auto max-w-xl">
      <Page title={t.player(account.name)}>
        <GuestNotice />
        <GuestNameForm />
        <Section title={t("sign-in:guest.devices")}>
          <p>{t("sign-in:guest.devicesHelp")}</p>
          <SessionList />
        </Section>
        <Section title={t("account:section.notifications")}>
          <ChannelSettings />
          <MailTiming />
        </Section>
      </Page>
    </div>
  );
}
