export const profilePath = (name: string): string => `/players/${encodeURIComponent(name)}`;
