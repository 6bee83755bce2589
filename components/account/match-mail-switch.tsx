"use client";

import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { Form } from "../ui/form";

/** With `token`, from an email's unsubscribe link; without, for the account that is signed in. */
export function MatchMailSwitch({
  email,
  initial,
  token,
}: {
  email: string;
  initial: boolean;
  token?: string;
}): ReactNode {
  const [wanted, setWanted] = useState(initial);
  async function toggle(): Promise<void> {
    await (token ? api.mail.setByLink.mutate({ token, wanted: !wanted }) : api.mail.set.mutate({ wanted: !wanted }));
    setWanted(!wanted);
  }
  return (
    <Form submit={wanted ? "Stop these emails" : "Send these emails again"} look="secondary" action={toggle}>
      <p role="status">
        <strong>{email}</strong> {wanted ? "gets" : "gets no"} emails about invitations, starts, turns and results.
      </p>
    </Form>
  );
}
