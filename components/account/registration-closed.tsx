import type { ReactNode } from "react";
import { useWords } from "#words";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";

export function RegistrationClosed({ next }: { next: string }): ReactNode {
  const t = useWords();
  return (
    <>
      <Notice tone="info">{t("account:registration.closed")}</Notice>
      <ButtonLink look="primary" className="w-full" href={withNext("/sign-in", next)}>
        {t("account:registration.signInInstead")}
      </ButtonLink>
    </>
  );
}
