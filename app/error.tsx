"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";

/** It imports no component, because every page downloads it and whatever it imports, twice over. */
export default function ErrorPage(): ReactNode {
  const t = useWords();
  return (
    <section className="card mx-auto mt-2 max-w-md space-y-4 sm:mt-8">
      <h1 className="text-2xl sm:text-3xl">{t("shell:error.title")}</h1>
      <p>{t("shell:error.text")}</p>
      <button
        type="button"
        className="min-h-11 rounded-xl bg-accent px-4 font-bold text-on-accent"
        onClick={() => window.location.reload()}
      >
        {t("ui:tryAgain")}
      </button>
    </section>
  );
}
