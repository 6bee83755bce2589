const withVersion = (path: string, version: number | undefined): string =>
  version === undefined ? path : `${path}?version=${version}`;

/** Without a version, each of these shows the newest. */
export const publicPath = (id: string, version?: number): string => withVersion(`/v/${id}`, version);
export const editPath = (id: string, version?: number): string => withVersion(`/workshop/${id}/edit`, version);

export const OWNER_TABS = ["playtest", "lab", "manage"] as const;
export type OwnerTab = (typeof OWNER_TABS)[number];

export function ownerPath(id: string, version?: number, tab: OwnerTab = "playtest"): string {
  const path = withVersion(`/workshop/${id}`, version);
  return tab === "playtest" ? path : `${path}${version === undefined ? "?" : "&"}tab=${tab}`;
}

/** `from` is the id of the ruleset to start from. */
export const newVariantPath = (game: string, from?: string): string =>
  `/workshop/new?${new URLSearchParams({ game, ...(from && { from }) })}`;
