import { QrCode as QrIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { QrCode } from "../ui/qr-code";
import { ShareButton } from "../ui/share-button";

interface ShareLinkProps {
  readonly path: string;
  readonly label: string;
  readonly hint: string;
  /** What goes with the link in the share sheet. */
  readonly text: string;
  readonly qrLabel: string;
}

/** A link to copy, to share, or to show to somebody's camera. */
export function ShareLink({ path, label, hint, text, qrLabel }: ShareLinkProps): ReactNode {
  const t = useWords();
  const [showsCode, setShowsCode] = useState(false);
  return (
    <div className="space-y-2">
      <CopyField label={label} text={`{site}${path}`} hint={hint} />
      <div className="flex flex-wrap gap-2">
        <ShareButton look="primary" className="grow" text={text} url={path} />
        <Button className="grow" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          <QrIcon aria-hidden /> {t("lobby:link.showQrCode")}
        </Button>
      </div>
      {showsCode && <QrCode url={path} label={qrLabel} />}
    </div>
  );
}
