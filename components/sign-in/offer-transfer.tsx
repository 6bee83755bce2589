"use client";

import { useQuery } from "@tanstack/react-query";
import { Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { b } from "../account/strong";
import { api, useTRPC } from "../api/client";
import { useRefresh } from "../api/refresh";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loaded } from "../ui/loaded";
import { ErrorNotice, Notice } from "../ui/notice";
import { QrCode } from "../ui/qr-code";
import { BigCode } from "./big-code";

const POLL_MS = 1500;

interface TransferProps {
  readonly code: string;
  renew(): Promise<void>;
  close(): void;
}

function TransferSteps({ code, renew, close }: TransferProps): ReactNode {
  const t = useWords();
  const [isApproved, setIsApproved] = useState(false);
  const query = useQuery({
    ...useTRPC().transfer.status.queryOptions(),
    gcTime: 0,
    enabled: !isApproved,
    refetchInterval: ({ state }) => state.data?.state !== "ended" && POLL_MS,
  });
  if (isApproved || query.data?.state === "approved") {
    return (
      <>
        <Notice tone="good">{t("sign-in:transfer.approved")}</Notice>
        <Button look="primary" className="w-full" onClick={close}>
          {t("sign-in:transfer.done")}
        </Button>
      </>
    );
  }
  return (
    <Loaded query={query}>
      {(status) => {
        if (status.state === "asked") {
          const { device, checkNumber } = status;
          return (
            <>
              <p role="status">{t.rich("sign-in:transfer.asks", { device, b })}</p>
              <BigCode>{checkNumber}</BigCode>
              <p className="text-sm text-muted">{t("sign-in:transfer.approveWarning")}</p>
              <div className="flex flex-wrap gap-2 [&>button]:grow">
                <ActionButton action={() => api.transfer.cancel.mutate().then(close)}>
                  {t("sign-in:transfer.refuse")}
                </ActionButton>
                <ActionButton
                  look="primary"
                  action={() => api.transfer.approve.mutate({ checkNumber }).then(() => setIsApproved(true))}
                >
                  {t("sign-in:transfer.approve")}
                </ActionButton>
              </div>
            </>
          );
        }
        if (status.state === "ended") {
          return (
            <>
              <p role="status">{t("sign-in:transfer.expired")}</p>
              <ActionButton look="primary" className="w-full" action={renew}>
                {t("sign-in:transfer.renew")}
              </ActionButton>
            </>
          );
        }
        return (
          <>
            <QrCode url={`/device?code=${code}`} label={t("sign-in:transfer.qrLabel")} />
            <p>{t.rich("sign-in:transfer.how", { address: `${window.location.host}/device`, b })}</p>
            <BigCode>{code}</BigCode>
            <p className="text-sm text-muted">{t("sign-in:transfer.keepOpen")}</p>
            <ErrorNotice error={query.error} />
          </>
        );
      }}
    </Loaded>
  );
}

/** The side of the device that is signed in: it shows a code, and approves the device that asks with it. */
export function OfferTransfer(): ReactNode {
  const t = useWords();
  const refresh = useRefresh();
  const [code, setCode] = useState<string | null>(null);
  async function start(): Promise<void> {
    setCode((await api.transfer.start.mutate()).code);
  }
  function close(): void {
    setCode(null);
    refresh();
  }
  return (
    <>
      <ActionButton className="w-full" action={start}>
        <Smartphone aria-hidden />
        {t("sign-in:transfer.start")}
      </ActionButton>
      {code && (
        <Dialog title={t("sign-in:transfer.start")} onClose={close}>
          <TransferSteps key={code} code={code} renew={start} close={close} />
        </Dialog>
      )}
    </>
  );
}
