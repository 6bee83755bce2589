import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { Downloads } from "../history/downloads";
import { ChannelSettings } from "../notifications/channel-settings";
import { profilePath } from "../people/profile-path";
import { LinkedProviders } from "../sign-in/linked-providers";
import { ButtonLink } from "../ui/button";
import { Page, Section } from "../ui/section";
import { AddressForm } from "./address-form";
import { BlockedList } from "./blocked-list";
import { DeleteAccount } from "./delete-account";
import { MailTiming } from "./mail-timing";
import { MatchMailSwitch } from "./match-mail-switch";
import { PasswordForm } from "./password-form";
import { ProfileForm } from "./profile-form";
import { SessionList, SignOutButtons } from "./session-list";
import { TokenList } from "./token-list";
import { Vacation } from "./vacation";

export function AccountSettings({ account }: { account: AccountView }): ReactNode {
  const t = useWords();
  const { name } = account;
  return (
    <Page title={name} aside={<ButtonLink href={profilePath(name)}>{t("account:page.seeProfile")}</ButtonLink>}>
      <div className="grid items-start gap-4 md:grid-cols-2 [&>div]:min-w-0 [&>div]:space-y-4">
        <div>
          <Section title={t("account:section.profile")}>
            <ProfileForm account={account} />
          </Section>
          <Section title={t("account:section.email")}>
            <MatchMailSwitch />
            <AddressForm account={account} />
          </Section>
          <Section title={t("account:section.notifications")}>
            <ChannelSettings />
            <MailTiming />
          </Section>
          <Section title={t("account:section.vacation")}>
            <Vacation until={account.vacationUntil} />
          </Section>
        </div>
        <div>
          <Section title={t("account:section.password")}>
            <PasswordForm account={account} />
          </Section>
          <LinkedProviders />
          <Section title={t("account:section.sessions")}>
            <SessionList />
            <SignOutButtons />
          </Section>
          <Section title={t("account:section.tokens")}>
            <TokenList />
          </Section>
          <Section title={t("account:section.blocked")}>
            <BlockedList />
          </Section>
          <Section title={t("account:section.data")}>
            <Downloads />
            {account.isDesigner && (
              <>
                <a href="/api/download/variants.json" download className="link block">
                  {t("workshop:download")}
                </a>
                <a href="/api/download/lab-runs.json" download className="link block">
                  {t("lab-page:runs.download")}
                </a>
              </>
            )}
            <DeleteAccount account={account} />
          </Section>
        </div>
      </div>
    </Page>
  );
}
