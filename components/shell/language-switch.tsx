"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useState, useTransition } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { rememberInCookie } from "./remember";

interface LanguageSwitchProps {
  readonly languages: readonly (readonly [code: string, name: string])[];
  readonly cookie: string;
  /** For somebody who cannot read the label. */
  readonly icon: ReactNode;
}

export function LanguageSwitch({ languages, cookie, icon }: LanguageSwitchProps): ReactNode {
  const t = useWords();
  const account = useAccount();
  const router = useRouter();
  const queries = useQueryClient();
  const [shown, show] = useOptimistic(t.language);
  const [isChanging, startChange] = useTransition();
  const [hasFailed, setHasFailed] = useState(false);

  async function choose(language: string): Promise<void> {
    show(language);
    try {
      // If a refresh fails, Next.js leaves the page for the browser's error page. So a visitor asks something too.
      await (account ? api.settings.setLanguage.mutate({ language }) : api.site.now.query());
    } catch {
      return setHasFailed(true);
    }
    setHasFailed(false);
    rememberInCookie(cookie, language);
    // The API answers in the language that this names.
    document.documentElement.lang = language;
    void queries.invalidateQueries();
    startChange(() => router.refresh());
  }

  return (
    <>
      {hasFailed && !isChanging && (
        <p role="alert" className="w-full text-right text-bad">
          {t("language:notSaved")}
        </p>
      )}
      <label className="flex items-center gap-2">
        {icon}
        <select
          aria-label={t("language:label")}
          aria-busy={isChanging}
          value={shown}
          onChange={({ target: { value } }) => startChange(() => choose(value))}
          className="min-h-11 rounded-xl border border-edge bg-card px-2 text-ink aria-busy:animate-pulse"
          translate="no"
        >
          {languages.map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
