/**
 * Loads a page afresh, as a change of account needs. It never settles, so a button stays busy until the page is gone.
 * `replace` is for a page that is of no use a second time.
 */
export function goTo(path: string, how: "assign" | "replace" = "assign"): Promise<never> {
  window.location[how](path);
  return new Promise(() => {});
}
