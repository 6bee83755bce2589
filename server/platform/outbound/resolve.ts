import { Resolver } from "node:dns/promises";
import { perSite } from "../per-site";
import type { Site } from "../site";
import { isPublicIp } from "./address-rule";

const DNS_PATIENCE = { timeout: 1500, tries: 2 };

/** Not `dns.lookup`: a name server that stalls would hold one of the few threads that files and passwords need. */
async function askNameServers(hostname: string): Promise<string[]> {
  const resolver = new Resolver(DNS_PATIENCE);
  const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
  return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

/** Gives no address for a name that cannot be resolved. Tests put their own in its place. */
export const nameService = perSite(() => ({ resolve: askNameServers }));

export async function findPublicIps(site: Site, hostname: string): Promise<string[] | "unresolved" | "notPublic"> {
  const addresses = await nameService(site).resolve(hostname);
  if (addresses.length === 0) return "unresolved";
  const open = addresses.filter(isPublicIp);
  return open.length > 0 ? open : "notPublic";
}
