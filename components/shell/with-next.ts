/** The address of a sign-in or sign-up page that leads on to `next`. */
export const withNext = (page: string, next: string): string =>
  next === "/" ? page : `${page}?next=${encodeURIComponent(next)}`;
