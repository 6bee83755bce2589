/** A script's name, as it stands in the data that React puts into the page. */
const SCRIPT = /\\"(static\/chunks\/[\w%()/-]+(?:\.\w+)?\.js)\\"/g;

/**
 * Next.js leaves out of a page's head the scripts of any component that is reached after an `await`. The browser would
 * ask for them only once React had arrived and started. They are fetched here, not run: user text could look like a name.
 */
export function preloadScripts(html: string, nonce: string): string {
  const end = html.indexOf("</head>");
  if (end < 0) return html;
  const head = html.slice(0, end);
  const names = new Set(Array.from(html.matchAll(SCRIPT), ([, name = ""]) => name));
  const links = [...names]
    .filter((name) => !head.includes(name))
    .map((name) => `<link rel="preload" as="script" fetchpriority="low" nonce="${nonce}" href="/_next/${name}"/>`);
  return head + links.join("") + html.slice(end);
}

/** It goes first: a script that follows a style sheet waits for it, and holds up the rest of the page. */
export const startWarmUp = (html: string, nonce: string): string =>
  html.replace("<head>", `<head><script nonce="${nonce}">new Worker("/warm-up.js")</script>`);
