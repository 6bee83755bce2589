"use client";

import { Check, Share2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Button } from "./button";
import { TextArea } from "./field";

interface Shared {
  readonly text: string;
  /** It may be a path on this site. */
  readonly url?: string;
  /** Have it ready beforehand: Safari opens the share sheet only straight after a tap. Copying leaves it out. */
  readonly file?: File;
}

/** False if there is no share sheet, or it failed. Closing the sheet is not a failure. */
async function openShareSheet({ text, url, file }: Shared): Promise<boolean> {
  if (!navigator.share) return false;
  const files = file && navigator.canShare?.({ files: [file] }) ? [file] : undefined;
  try {
    await navigator.share({ text, url, files });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

type ShareButtonProps = Shared & Omit<ComponentProps<typeof Button>, "onClick" | "busy">;

/** Opens the device's share sheet. Without one it copies the message, and without a clipboard it shows it. */
export function ShareButton({ text, url, file, children, ...button }: ShareButtonProps): ReactNode {
  const t = useWords();
  const [fallback, setFallback] = useState<{ message: string; isCopied: boolean } | null>(null);

  async function share(): Promise<void> {
    setFallback(null);
    const address = url && new URL(url, window.location.origin).href;
    if (await openShareSheet({ text, url: address, file })) return;
    const message = [text, address].filter(Boolean).join("\n");
    try {
      await navigator.clipboard.writeText(message);
      setFallback({ message, isCopied: true });
    } catch {
      // Browsers offer no clipboard to a site without HTTPS.
      setFallback({ message, isCopied: false });
    }
  }

  return (
    <>
      <Button {...button} onClick={share}>
        {fallback?.isCopied ? <Check aria-hidden /> : <Share2 aria-hidden />}
        {children ?? t("ui:share.button")}
      </Button>
      <span role="status" className={fallback?.isCopied ? "order-last block w-full text-sm text-muted" : "sr-only"}>
        {fallback?.isCopied && t("ui:share.copied")}
      </span>
      {fallback && !fallback.isCopied && (
        <div className="order-last w-full">
          <TextArea
            label={t("ui:share.copyByHand")}
            readOnly
            autoFocus
            rows={3}
            value={fallback.message}
            onFocus={(event) => event.target.select()}
          />
        </div>
      )}
    </>
  );
}
