const BASE = "http://site.invalid";

/** A path on this site to go on to after signing in. Anything else becomes the home page. */
export function safeDestination(wanted: unknown): string {
  if (typeof wanted !== "string" || !wanted.startsWith("/") || !URL.canParse(wanted, BASE)) return "/";
  const { origin, pathname, search } = new URL(wanted, BASE);
  // "/.//host" resolves here, to a path that a browser would read as another host.
  return origin === BASE && !pathname.startsWith("//") ? pathname + search : "/";
}
