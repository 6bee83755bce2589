import type { ReactNode } from "react";
import { GuestNameForm } from "../account/guest-name-form";
import { GuestNotice } from "../account/guest-notice";

/** A name matters only where other people read it. */
export function GuestExtras({ hasCompany }: { hasCompany: boolean }): ReactNode {
  return (
    <>
      {hasCompany && <GuestNameForm />}
      <GuestNotice />
    </>
  );
}
