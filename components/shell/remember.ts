const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** For a choice of this browser's that the server must know before it draws a page. */
export function rememberInCookie(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and Safari 18.4.
  document.cookie = `${name}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}
