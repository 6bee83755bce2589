"use client";

import { KeyRound, Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { ProviderButtons } from "../sign-in/provider-buttons";
import { Button } from "../ui/button";
import { RequestLinkForm } from "./request-link-form";

/** A password form, with an emailed link and the site's providers as alternatives. */
export function PasswordOrLink({
  next,
  email,
  children,
}: {
  next: string;
  email?: string | null;
  children: ReactNode;
}): ReactNode {
  const t = useWords();
  const [byLink, setByLink] = useState(false);
  return (
    <>
      {byLink ? <RequestLinkForm purpose="signIn" next={next} email={email} /> : children}
      <Button className="w-full" onClick={() => setByLink(!byLink)}>
        {byLink ? <KeyRound aria-hidden /> : <Mail aria-hidden />}
        {byLink ? t("account:signIn.usePassword") : t("account:signIn.useLink")}
      </Button>
      <ProviderButtons next={next} />
    </>
  );
}
