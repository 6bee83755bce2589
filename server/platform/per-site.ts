import type { Site } from "./site";

/** State that a topic keeps in memory, such as a cache. It is made on first use, once for each site in the process. */
export function perSite<State>(create: (site: Site) => State): (site: Site) => State {
  const states = new WeakMap<Site, State>();
  return (site) => {
    if (!states.has(site)) states.set(site, create(site));
    return states.get(site) as State;
  };
}
