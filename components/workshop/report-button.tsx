"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { withNext } from "../shell/with-next";
import { AskingButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { TextArea } from "../ui/field";
import { publicPath } from "./paths";

export function ReportButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useWords();
  const [isReported, setIsReported] = useState(false);
  if (!useAccount()) {
    return (
      <ButtonLink look="quiet" prefetch={false} href={withNext("/sign-in", publicPath(id))}>
        {t("workshop:report.signIn")}
      </ButtonLink>
    );
  }
  return (
    <AskingButton
      look="quiet"
      question={t("workshop:report.title", { variant: name })}
      submit={t("people:report.submit")}
      body={<TextArea label={t("workshop:report.reason")} name="reason" required maxLength={1000} />}
      action={(field) => api.variant.report.mutate({ id, reason: field("reason") }).then(() => setIsReported(true))}
    >
      {isReported ? t("people:report.sent") : t("people:report.button")}
    </AskingButton>
  );
}
