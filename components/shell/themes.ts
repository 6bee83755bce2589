export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** A cookie, so that the server sends the page in the right colours from its first frame. */
export const THEME_COOKIE = "theme";

export const readTheme = (stored: string | undefined): Theme => THEMES.find((theme) => theme === stored) ?? "system";

/** The `page` colour of app/globals.css, for the browser's own bars. */
export const PAGE_COLOURS = { light: "#faf6ee", dark: "#15121f" } as const;
