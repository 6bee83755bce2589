"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { WorkshopObstacle } from "@/server/api/types";
import { AddressForm } from "../account/address-form";
import { useIsRegistrationClosed } from "../account/use-registration";
import { useAccount } from "../api/provider";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { DeadEnd, Panel } from "../ui/panel";

function AccountLinks({ next }: { next: string }): ReactNode {
  const t = useWords();
  const isClosed = useIsRegistrationClosed();
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {!isClosed && (
        <ButtonLink look="primary" href={withNext("/sign-up", next)}>
          {t("workshop:gate.signUp")}
        </ButtonLink>
      )}
      <ButtonLink look={isClosed ? "primary" : "secondary"} href={withNext("/sign-in", next)}>
        {t("ui:signIn")}
      </ButtonLink>
    </div>
  );
}

/** Stands in for the editor, and leads back to it at `next` once the obstacle is gone. */
export function Gate({ obstacle, next }: { obstacle: WorkshopObstacle; next: string }): ReactNode {
  const t = useWords();
  const account = useAccount();
  if (obstacle === "closed") {
    const wayOn = { href: "/rules", label: t("rules:index") };
    return <DeadEnd title={t("workshop:title")} reason={t("variants:error.closed")} wayOn={wayOn} />;
  }
  return (
    <Panel title={t("workshop:make")}>
      <p>{t(`workshop:gate.${obstacle}`)}</p>
      {account && obstacle === "unconfirmed" ? (
        <AddressForm account={account} next={next} />
      ) : (
        <AccountLinks next={next} />
      )}
    </Panel>
  );
}
