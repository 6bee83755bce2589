import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { Downloads } from "../history/downloads";
import { profilePath } from "../people/profile-path";
import { ButtonLink } from "../ui/button";
import { Page, Section } from "../ui/section";
import { BlockedList } from "./blocked-list";
import { AddressForm, DeleteAccount, PasswordForm, ProfileForm } from "./identity-forms";
import { MailTiming } from "./mail-timing";
import { MatchMailSwitch } from "./match-mail-switch";
import { NotificationButton } from "./notification-button";
import { Vacation } from "./vacation";
import { WaysIn } from "./ways-in";

export function AccountSettings({ account }: { account: AccountView }): ReactNode {
  const { name } = account;
  return (
    <Page title={name} aside={<ButtonLink href={profilePath(name)}>See my profile</ButtonLink>}>
      <div className="grid items-start gap-4 md:grid-cols-2 [&>div]:min-w-0 [&>div]:space-y-4">
        <div>
          <Section title="Profile">
            <ProfileForm account={account} />
          </Section>
          <Section title="Email">
            <MatchMailSwitch />
            <AddressForm account={account} />
          </Section>
          <Section title="Being told">
            <MailTiming />
            <NotificationButton />
          </Section>
          <Section title="Vacation">
            <Vacation until={account.vacationUntil} />
          </Section>
        </div>
        <div>
          <Section title="Password">
            <PasswordForm account={account} />
          </Section>
          <WaysIn />
          <Section title="Blocked players">
            <BlockedList />
          </Section>
          <Section title="Your data">
            <Downloads />
            <DeleteAccount account={account} />
          </Section>
        </div>
      </div>
    </Page>
  );
}
