import pg from "pg";
import { TimedClient, USUAL_LIMITS } from "./time-limits";

/**
 * Prisma writes times without a zone and ignores the zone of those that it reads, so on a server that is set to local
 * time they would disagree with our own SQL by hours. It also names the schema in its queries, while our SQL does not.
 */
export async function applySessionSettings(client: pg.ClientBase, schema: string): Promise<void> {
  await client.query(`SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'; SET search_path = ${pg.escapeIdentifier(schema)}`);
  if (client instanceof TimedClient) await client.setTimeLimits(USUAL_LIMITS);
}
