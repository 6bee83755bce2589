/** Loads a page afresh, as a change of account needs. It never settles, so a button stays busy until the page is gone. */
export function goTo(path: string): Promise<never> {
  window.location.replace(path);
  return new Promise(() => {});
}
