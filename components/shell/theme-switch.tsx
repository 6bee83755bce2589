"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { useRefresh } from "../api/refresh";
import { rememberInCookie } from "./remember";
import { readTheme, THEME_COOKIE, THEMES, type Theme } from "./themes";

export function ThemeSwitch({ theme }: { theme: Theme }): ReactNode {
  const t = useWords();
  const refresh = useRefresh();
  const [shown, setShown] = useState(theme);
  // Another tab may have changed it.
  useEffect(() => setShown(theme), [theme]);

  function choose(chosen: Theme): void {
    setShown(chosen);
    document.documentElement.dataset.theme = chosen;
    rememberInCookie(THEME_COOKIE, chosen);
    if (navigator.onLine) refresh();
  }

  return (
    <label className="flex items-center gap-2">
      {t("shell:theme.label")}
      <select
        value={shown}
        onChange={({ target }) => choose(readTheme(target.value))}
        className="min-h-11 rounded-xl border border-edge bg-card px-2 text-ink"
      >
        {THEMES.map((option) => (
          <option key={option} value={option}>
            {t(`shell:theme.option.${option}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
