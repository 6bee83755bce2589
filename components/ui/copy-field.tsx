"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { useWords } from "#words";
import { Button } from "./button";
import { INPUT } from "./field";
import { useIsHydrated } from "./use-is-hydrated";

/** `{site}` in the text becomes this site's address. */
export function CopyField({ label, text, hint }: { label: string; text: string; hint: string }): ReactNode {
  const t = useWords();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"idle" | "copied" | "selected">("idle");
  const value = text.replace("{site}", useIsHydrated() ? window.location.origin : "");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setState("copied");
    } catch {
      // Browsers offer no clipboard to a site without HTTPS.
      input.current?.select();
      setState("selected");
    }
  }

  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block font-bold">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          ref={input}
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className={INPUT}
        />
        <Button onClick={copy}>
          {state === "copied" ? <Check aria-hidden /> : <Copy aria-hidden />}
          {t("ui:copy.button")}
        </Button>
      </div>
      <p role="status" className="text-sm text-muted">
        {{ idle: hint, copied: t("ui:copy.copied"), selected: t("ui:copy.selected") }[state]}
      </p>
    </div>
  );
}
