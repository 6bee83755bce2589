"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { TransferRequest } from "@/server/api/types";
import { finishSignIn } from "../account/session";
import { b } from "../account/strong";
import { api, useTRPC } from "../api/client";
import { useAccount } from "../api/provider";
import { Button } from "../ui/button";
import { type Fields, Form } from "../ui/form";
import { ErrorNotice, Notice } from "../ui/notice";
import { BigCode } from "./big-code";
import { CodeField } from "./code-field";
import { useKeptRequest } from "./use-kept-request";

const POLL_MS = 1500;

interface AwaitApprovalProps {
  readonly request: TransferRequest;
  readonly next: string;
  retry(): void;
  onUsed(): void;
}

function AwaitApproval({ request, next, retry, onUsed }: AwaitApprovalProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const { secret, checkNumber, name } = request;
  const [isFinishing, setIsFinishing] = useState(false);
  const { data, error } = useQuery({
    ...useTRPC().transfer.answer.queryOptions({ secret }),
    enabled: !isFinishing,
    refetchInterval: ({ state }) => state.data?.state !== "ended" && POLL_MS,
  });
  async function finish(): Promise<never> {
    setIsFinishing(true);
    try {
      const result = await api.transfer.finish.mutate({ secret });
      onUsed();
      return await finishSignIn({ ...result, destination: next });
    } finally {
      setIsFinishing(false);
    }
  }
  if (isFinishing || data?.state === "approved") {
    return (
      <Form submit={t("account:signInLink.continue", { name })} action={finish}>
        <Notice tone="good">{t("sign-in:device.approved")}</Notice>
        {account && (
          <p>
            {account.isGuest
              ? t("sign-in:device.bringsGuest", { name })
              : t("sign-in:device.signsOut", { name: account.name })}
          </p>
        )}
      </Form>
    );
  }
  if (data?.state === "ended") {
    return (
      <>
        <Notice tone="warn">{t("sign-in:transfer.ended")}</Notice>
        <Button look="primary" className="w-full" onClick={retry}>
          {t("sign-in:device.retry")}
        </Button>
      </>
    );
  }
  return (
    <>
      <p role="status">{t.rich("sign-in:device.waiting", { name, b })}</p>
      <BigCode>{checkNumber}</BigCode>
      <ErrorNotice error={error} />
    </>
  );
}

/** The new device's side. A scanned code only fills the field in: nothing is asked until the button is pressed. */
export function RequestTransfer({ scanned, next }: { scanned: string; next: string }): ReactNode {
  const t = useWords();
  const { request, keep, forget } = useKeptRequest(scanned);
  const [isRetry, setIsRetry] = useState(false);
  async function ask(field: Fields): Promise<void> {
    keep(await api.transfer.request.mutate({ code: field("code"), userAgent: navigator.userAgent }));
  }
  function retry(): void {
    setIsRetry(true);
    keep(null);
  }
  if (request) return <AwaitApproval request={request} next={next} retry={retry} onUsed={forget} />;
  return (
    <Form submit={t("sign-in:device.ask")} action={ask}>
      <CodeField
        hint={scanned && !isRetry ? t("sign-in:device.scannedHint") : t("sign-in:device.hint")}
        defaultValue={isRetry ? "" : scanned}
      />
    </Form>
  );
}
