"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "../ui/button";
import { INPUT } from "../ui/field";

export function ShareLink({ code }: { code: string }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [origin, setOrigin] = useState("");
  const [state, setState] = useState<"idle" | "copied" | "selected">("idle");
  useEffect(() => setOrigin(window.location.origin), []);
  const link = `${origin}/join/${code}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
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
        Invitation link
      </label>
      <div className="flex gap-2">
        <input id={id} ref={input} readOnly value={link} onFocus={(event) => event.target.select()} className={INPUT} />
        <Button onClick={copy}>{state === "copied" ? <Check aria-hidden /> : <Copy aria-hidden />}Copy</Button>
      </div>
      <p role="status" className="text-sm text-muted">
        {
          {
            idle: "Anybody with this link can take a free seat.",
            copied: "Copied.",
            selected: "Selected: copy it now.",
          }[state]
        }
      </p>
    </div>
  );
}
